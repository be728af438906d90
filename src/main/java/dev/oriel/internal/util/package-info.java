/** Plumbing that several packages share: threads, interruption, safe writing, JSON and seeds. */
@NullMarked
package dev.oriel.internal.util;

import org.jspecify.annotations.NullMarked;
