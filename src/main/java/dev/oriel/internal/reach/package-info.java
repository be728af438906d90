/** Whether a sampler will finish soon enough: trials on fixed noise, their frozen limits, and where to run them. */
@NullMarked
package dev.oriel.internal.reach;

import org.jspecify.annotations.NullMarked;
