/** Coupling from the past with heat-bath updates of whole blocks, for two-valued site and edge models in the plane. */
@NullMarked
package dev.oriel.internal.block;

import org.jspecify.annotations.NullMarked;
