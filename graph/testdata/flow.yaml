{
  "orrery": 1,
  "parameters": {"Size": {"type": "float", "default": 2}},
  "nodes": {
    "a": {"type": "Add", "a": "$Size", "b":1},
    "太陽": {"type": "Add", "a": "a"},
    "c": {
      "type": "Add",
      "a": "太陽.out"
    }
  },
  "layout": {}
}
# The end.
