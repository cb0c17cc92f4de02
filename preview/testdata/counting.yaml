orrery: 1
parameters:
  Goal: {type: int, default: 3}
  Weight: {type: int, default: 1}
nodes:
  count: {type: Counting, goal: $Goal, weight: $Weight}
