/** Where spins live: lattices, boxes, graphs and boundaries. */
@NullMarked
package dev.oriel.space;

import org.jspecify.annotations.NullMarked;
