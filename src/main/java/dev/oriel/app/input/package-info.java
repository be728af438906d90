/** The files that people write by hand or save from spreadsheets: edges, vertices and pins. */
@NullMarked
package dev.oriel.app.input;

import org.jspecify.annotations.NullMarked;
