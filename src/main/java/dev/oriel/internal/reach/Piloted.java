package dev.oriel.internal.reach;

import java.util.function.Function;

/** A sampler and its pilot, which may also tell it how far back to start. */
public record Piloted<T>(T sampler, Pilot pilot) {
    /** Returns this with a sampler that is built on the old one, and takes {@code share} of its vertices for each site. */
    public <U> Piloted<U> then(Function<T, U> wrap, double share) {
        return new Piloted<>(
                wrap.apply(sampler), patience -> pilot.run(patience).times(share));
    }
}
