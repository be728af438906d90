/** Exact samples of finite systems too wide for elimination, by rejection from a bound that elimination builds. */
@NullMarked
package dev.oriel.internal.envelope;

import org.jspecify.annotations.NullMarked;
