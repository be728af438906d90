/** What a long call can report: progress, work done, and the ways in which it fails. */
@NullMarked
package dev.oriel.run;

import org.jspecify.annotations.NullMarked;
