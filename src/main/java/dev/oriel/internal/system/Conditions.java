package dev.oriel.internal.system;

import dev.oriel.space.Box;
import java.util.Optional;
import java.util.function.Consumer;

/** The places where a mesh differs from site to site: its pins and its field map. */
interface Conditions {
    /** No pins and no map. */
    Conditions NONE = new Conditions() {
        @Override
        public Weights at(long[] site, Weights usual) {
            return usual;
        }

        @Override
        public void forEachIn(Box box, Consumer<long[]> action) {}

        @Override
        public Optional<Box> mapped() {
            return Optional.empty();
        }
    };

    /** Returns a site's weights, which are {@code usual} unless it is conditioned. */
    Weights at(long[] site, Weights usual);

    /** Visits, perhaps more than once, every site of a box that may be conditioned. */
    void forEachIn(Box box, Consumer<long[]> action);

    /** Returns a box, on the lattice's axes, outside which only pins condition sites; if anything else does. */
    Optional<Box> mapped();
}
