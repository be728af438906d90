/** Spin systems, and the pins and field maps that condition them. */
@NullMarked
package dev.oriel.model;

import org.jspecify.annotations.NullMarked;
