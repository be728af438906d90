package dev.oriel.internal.block;

import dev.oriel.internal.system.Weights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The variables and factors of a block at the origin.
 *
 * @param variables those of the boundary, round the rim; then the block's own, in the order in which they are drawn
 * @param boundary how many of them are of the boundary
 * @param shared the shared factors that touch the block, and the constraints within its boundary
 * @param locals the places of the local factors that touch the block
 */
record Outline(Encoding encoding, List<Variable> variables, int boundary, List<Term> shared, List<Variable> locals) {
    static Outline of(Encoding encoding, Shape shape) {
        List<Variable> own = encoding.variables(shape.sites());
        List<Term> shared = new ArrayList<>();
        List<Term> others = new ArrayList<>();
        List<Variable> locals = new ArrayList<>();
        Set<Variable> touched = new LinkedHashSet<>();
        for (Variable site : shape.surroundings()) {
            for (Term factor : encoding.sharedFactors(site.x(), site.y())) {
                boolean touches = !Collections.disjoint(own, factor.scope());
                (touches ? shared : others).add(factor);
                touched.addAll(touches ? factor.scope() : List.of());
            }
            for (int slot = 0; slot < encoding.slots(); slot++) {
                Variable place = new Variable(site.x(), site.y(), slot);
                if (!Collections.disjoint(own, encoding.localScope(place))) {
                    locals.add(place);
                    touched.addAll(encoding.localScope(place));
                }
            }
        }
        List<Variable> boundary =
                touched.stream().filter(variable -> !own.contains(variable)).toList();
        for (Term factor : others) {
            if (boundary.containsAll(factor.scope())) {
                // What it forbids prunes the boundary; how it weighs the rest makes no difference to the block.
                shared.add(new Term(
                        factor.scope(),
                        entry -> factor.log().applyAsDouble(entry) > Weights.FORBIDDEN ? 0 : Weights.FORBIDDEN));
            }
        }
        return new Outline(
                encoding, Stream.concat(boundary.stream(), own.stream()).toList(), boundary.size(), shared, locals);
    }
}
