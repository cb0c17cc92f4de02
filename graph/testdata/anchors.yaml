---
orrery: 1
x-shared: &noise {type: FBM, scale: &size 4, seed: 1}
nodes:
    first: &first
        type: Add
        a: *size
        b: &pair [1,
            2]
    twin: *first
    rough:
        <<: *noise
        seed: 2
    'it''s': {type: Add, a: first, b: *pair, }
    "12":
        type: Add
        note: >-
            folded
            words
        a: 'rough.value'
        title: plain words
            on two lines
        points:
        - [0, 0]
        -   - 1
            - 1
    last:
        type: Code
        source: |+
            x

...
# The end.
