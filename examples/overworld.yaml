# An overworld with an age. Trees never touch, and a beach is seldom more than a tile wide.
age: 16
spins: [ocean, shallows, beach, grass, tree, heath, rock, snow]
colours: ["#1f4e8c", "#3f8fcf", "#ecdca4", "#84bd5a", "#1f5c33", "#a3a868", "#8b8378", "#f4f6f8"]
field: [1, 1, 0.02, 1, 4, 1, 1, 1]
interaction:
  - [3, 1, 0, 0, 0, 0, 0, 0] # ocean
  - [1, 3, 1, 0, 0, 0, 0, 0] # shallows
  - [0, 1, 1.5, 1, 0, 0, 0, 0] # beach
  - [0, 0, 1, 3, 2, 1, 0, 0] # grass
  - [0, 0, 0, 2, 0, 1, 0, 0] # tree
  - [0, 0, 0, 1, 1, 3, 1, 0] # heath
  - [0, 0, 0, 0, 0, 1, 3, 1] # rock
  - [0, 0, 0, 0, 0, 0, 1, 3] # snow
noise:
  - {kind: smooth, scale: 96, octaves: 5, strength: 14, levels: [-1.0, -0.4, -0.05, 0.4, 0.4, 1.3, 1.7, 2.3]} # height
  - {kind: smooth, scale: 24, octaves: 2, strength: 0.5, levels: [0, 0, 0, 0, 2, 0, 0, 0]} # woods
