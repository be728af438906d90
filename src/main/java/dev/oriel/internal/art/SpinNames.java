package dev.oriel.internal.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Makes names that other programs allow fit for spins. */
public final class SpinNames {
    private SpinNames() {}

    /** Numbers the names that repeat, and puts a word before any that is empty or could be taken for a spin's value. */
    public static List<String> of(List<String> wanted, String word) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> names = new ArrayList<>();
        for (String text : wanted) {
            String stem =
                    text.isBlank() ? word : text.matches("[+\\-\u2212]?\\d[\\d.,eE+-]*") ? word + "_" + text : text;
            String name = stem;
            for (int number = 2; !taken.add(name); number++) {
                name = stem + "_" + number;
            }
            names.add(name);
        }
        return names;
    }
}
