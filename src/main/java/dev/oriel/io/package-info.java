/** File formats: pictures, arrays, tile pyramids and specs. They need nothing beyond the library's own dependencies. */
@NullMarked
package dev.oriel.io;

import org.jspecify.annotations.NullMarked;
