# Biomes from two layers of noise, height and moisture. They have no one order, so the method cftp samples them.
spins: [sea, beach, desert, plains, forest, swamp, hills, snow]
colours: ["#2b68ad", "#f0e3b2", "#dfbc6e", "#94c163", "#35753f", "#4b8a7a", "#8f8674", "#f4f6f7"]

# The sea touches only sand and swamp, snow touches only hills, and no desert borders a forest or a swamp.
interaction:
  - [2, 1, 1, 0, 0, 1, 0, 0]  # sea
  - [1, 2, 1, 1, 1, 1, 1, 0]  # beach
  - [1, 1, 2, 1, 0, 0, 1, 0]  # desert
  - [0, 1, 1, 2, 1, 1, 1, 0]  # plains
  - [0, 1, 0, 1, 2, 1, 1, 0]  # forest
  - [1, 1, 0, 1, 1, 2, 1, 0]  # swamp
  - [0, 1, 1, 1, 1, 1, 2, 1]  # hills
  - [0, 0, 0, 0, 0, 0, 1, 2]  # snow

# Beach weighs little, which keeps it narrow.
field: [1, 0.03, 1, 1, 1, 1, 1, 1]

# A biome is likeliest where both layers are near its levels.
noise:
  # Height
  - {kind: smooth, scale: 160, octaves: 6, strength: 36, levels: [-0.8, -0.35, 0.2, 0.15, 0.25, -0.1, 2.1, 2.6]}
  # Moisture
  - {kind: smooth, scale: 100, octaves: 5, strength: 4, levels: [0, 0, -1.6, 0, 1, 1.9, 0, 0]}
