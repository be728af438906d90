package dev.oriel.internal.block;

/** A two-valued variable: a site's spin, in slot 0, or the label of the edge that leaves a site in direction 2 × slot. */
record Variable(int x, int y, int slot) {
    Variable plus(int across, int up) {
        return new Variable(x + across, y + up, slot);
    }
}
