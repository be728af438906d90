package dev.oriel.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GraphTest {
    @Test
    void aPairKeepsItsNumberEitherWayRound() {
        SplittableRandom random = new SplittableRandom(1);
        Graph.Builder builder = Graph.builder();
        List<Set<Integer>> pairs = new ArrayList<>();
        for (int round = 0; round < 1000; round++) {
            int name = random.nextInt(40);
            int from = builder.numberOf("v" + name);
            int to = builder.numberOf("v" + (name + random.nextInt(1, 40)) % 40);
            if (!pairs.contains(Set.of(from, to))) {
                pairs.add(Set.of(from, to));
            }
            assertThat(builder.join(from, to)).isEqualTo(pairs.indexOf(Set.of(from, to)));
        }
        Graph graph = builder.build();
        assertThat(builder.mergedEdges()).isEqualTo(1000 - pairs.size());
        for (int edge = 0; edge < pairs.size(); edge++) {
            assertThat(Set.of(graph.source(edge), graph.target(edge))).isEqualTo(pairs.get(edge));
        }
    }
}
