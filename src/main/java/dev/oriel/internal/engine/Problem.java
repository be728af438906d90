package dev.oriel.internal.engine;

import dev.oriel.internal.chunk.Pilot;
import java.util.Optional;

/** What is to be sampled: a model, on a lattice, a box or a graph, with its pins and fields. Its text names it for users. */
public sealed interface Problem permits InfiniteProblem, FiniteProblem {
    /** Returns the model on its lattice. A graph has the tables of a line. */
    Traits traits();

    /** Tells whether noise or a function gives every site weights of its own. */
    boolean hasEndlessField();

    /** Says why no line graph can stand for these dimers, as an {@linkplain Engine#objection objection}. */
    Optional<String> lineGraphObjection();

    /** Throws {@link dev.oriel.run.InvalidInputException} if a quick look shows that no configuration exists. */
    void check();

    /** Returns an engine's sampler of this problem. */
    Pilot build(Engine engine, int radius);
}
