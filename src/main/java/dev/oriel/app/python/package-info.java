/** What the Python package needs beyond the public API. */
@NullMarked
package dev.oriel.app.python;

import org.jspecify.annotations.NullMarked;
