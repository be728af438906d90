package dev.oriel.internal.block;

import dev.oriel.internal.system.Weights;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block's local factors.
 *
 * @param tables in the order of the block's outline
 * @param cuts all the {@link Cuts} that they give, if those were worth keeping
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes or compares the cuts.
record Weighing(List<Weights> tables, long @Nullable [] cuts) {}
