# The 12 tiles in which no pipe comes to a dead end. A socket is 1 where a pipe leaves the tile.
# In a picture +x is east and +y is south. PipeSheet.java draws the tiles' sprites.
spins: [blank, ew, ns, es, ws, en, wn, ews, ewn, esn, wsn, cross]
tileset: {sheet: pipes-sheet.png, size: 16}
sockets: # +x, -x, +y, -y
  - [0, 0, 0, 0]
  - [1, 1, 0, 0]
  - [0, 0, 1, 1]
  - [1, 0, 1, 0]
  - [0, 1, 1, 0]
  - [1, 0, 0, 1]
  - [0, 1, 0, 1]
  - [1, 1, 1, 0]
  - [1, 1, 0, 1]
  - [1, 0, 1, 1]
  - [0, 1, 1, 1]
  - [1, 1, 1, 1]
