package dev.oriel;

import dev.oriel.model.Model;
import dev.oriel.model.Spins;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Optional;

/** Spins on a lattice that can be read a box at a time: a whole {@link World}, or a {@link Window} already sampled. */
public sealed interface SpinField permits World, Window {
    /** Returns the model whose law the spins follow. */
    Model model();

    /** Returns the lattice. */
    Lattice lattice();

    /** Returns the spins' values, names and colours. */
    Spins spins();

    /** Returns the spec that the spins follow from, unless they are a user's own or their field is a function. */
    Optional<WorldSpec> origin();

    /**
     * Returns the spins of a box, reporting progress in sites.
     *
     * @throws dev.oriel.run.InvalidInputException if the box has the wrong dimension, has more than {@link
     *     Window#MAX_SITES} sites, or is not within this window
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    Window window(Box box, Progress progress);

    /** Returns the spins of a box; see {@link #window(Box, Progress)}. */
    default Window window(Box box) {
        return window(box, Progress.NONE);
    }
}
