/** Makes a model from an example, a Tiled terrain set or a WaveFunctionCollapse tile set. Start from {@link dev.oriel.learn.Learner}. */
@NullMarked
package dev.oriel.learn;

import org.jspecify.annotations.NullMarked;
