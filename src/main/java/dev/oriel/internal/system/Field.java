package dev.oriel.internal.system;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.noise.NoiseField;
import dev.oriel.model.FieldMap;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.SiteField;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.List;
import java.util.Optional;

/** Log-weights that are added site by site. Maps, noise layers and users' functions are all of this one kind. */
public interface Field {
    /** Returns the box outside which nothing is added, unless the field is endless. */
    default Optional<Box> extent() {
        return Optional.empty();
    }

    /** Adds to each spin's log-weight at each site of a box; a site's spins are adjacent in the array. */
    void addTo(Box box, double[] logWeights);

    /** Returns what some fields add, in turn, to each of {@code q} spins at each site of a box. */
    static double[] sum(List<Field> fields, Box box, int q) {
        double[] added = new double[Math.toIntExact(box.volume() * q)];
        fields.forEach(field -> field.addTo(box, added));
        return added;
    }

    /** Returns the field of a map, or throws {@link InvalidInputException} if it does not fit the spins. */
    static Field of(FieldMap map, Spins spins) {
        if (map.channels() != spins.count() && !(map.channels() == 1 && spins.count() == 2)) {
            throw new InvalidInputException("the field map has " + map.channels()
                    + " entries for each site, but the model has " + spins.count() + " spins");
        }
        return new Field() {
            @Override
            public Optional<Box> extent() {
                return Optional.of(map.box());
            }

            @Override
            public void addTo(Box box, double[] logWeights) {
                int q = spins.count();
                box.intersect(map.box())
                        .ifPresent(overlap -> overlap.forEach(site -> {
                            int from = (int) map.box().indexOf(site);
                            for (int s = 0, to = q * (int) box.indexOf(site); s < q; s++) {
                                logWeights[to + s] += map.logWeight(from, s, spins);
                            }
                        }));
            }
        };
    }

    /** Returns the field of a noise layer, on a key of its own. */
    static Field of(NoiseLayer layer, Noise key) {
        return new LayerField(layer, NoiseField.of(layer, key)::over);
    }

    /** Returns the field of a user's function, whose values are checked as they are asked for. */
    static Field of(SiteField function, int q) {
        return (box, logWeights) -> box.forEach(site -> {
            long[] copy = site.clone();
            for (int s = 0, to = q * (int) box.indexOf(site); s < q; s++) {
                logWeights[to + s] += Weights.checked(function.logWeight(copy, s));
            }
        });
    }
}
