/** The commands. */
@NullMarked
package dev.oriel.app.cli;

import org.jspecify.annotations.NullMarked;
