/** Sprites: small pictures, sheets of them, and the terrains that a Tiled tileset marks on them. */
@NullMarked
package dev.oriel.internal.art;

import org.jspecify.annotations.NullMarked;
