/** Observables of samples, with error bars. */
@NullMarked
package dev.oriel.measure;

import org.jspecify.annotations.NullMarked;
