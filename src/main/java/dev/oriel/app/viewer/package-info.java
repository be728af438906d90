/** The tile server behind the endless map. */
@NullMarked
package dev.oriel.app.viewer;

import org.jspecify.annotations.NullMarked;
