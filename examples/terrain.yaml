# Water never touches grass, so every lake has a beach.
spins: [water, sand, grass]
field: [1, 4.5, 1]
interaction: [[2, 1, 0], [1, 1, 1], [0, 1, 2]]
colours: ["#3b7dd8", "#e8d8a0", "#4c9a4c"]
