# Endless islands. Each kind of ground touches only itself and the kinds next to it in this list, so every coast has a
# beach and every peak has a tree line.
spins: [ocean, shallows, sand, grass, forest, rock, snow]
colours: ["#1f4e8c", "#3f8fcf", "#ecdca4", "#84bd5a", "#35753f", "#8a8578", "#f4f6f7"]

# Like beside like weighs more than a step up or down, which makes clumps. A zero forbids the pair.
interaction:
  - [2.3, 1, 0, 0, 0, 0, 0]
  - [1, 2.3, 1, 0, 0, 0, 0]
  - [0, 1, 2.3, 1, 0, 0, 0]
  - [0, 0, 1, 2.3, 1, 0, 0]
  - [0, 0, 0, 1, 2.3, 1, 0]
  - [0, 0, 0, 0, 1, 2.3, 1]
  - [0, 0, 0, 0, 0, 1, 2.3]

# Sand weighs less than the rest, which keeps the beaches narrow.
field: [1, 1, 0.4, 1, 1, 1, 1]

# Each kind is likeliest where the noise is near its level.
noise:
  # The height of the land, which makes the islands.
  - {kind: smooth, scale: 128, octaves: 5, strength: 14, levels: [-0.35, 0.15, 0.45, 0.95, 1.2, 2.3, 2.7]}
  # Woods and clearings. Only grass and forest lie on opposite sides of this layer, so it moves no other border.
  - {kind: smooth, scale: 18, octaves: 3, strength: 0.35, levels: [-1, -1, -1, -1, 1, 1, 1]}
