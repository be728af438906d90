package dev.oriel.internal.system;

import dev.oriel.space.Box;
import java.util.List;

/** Cuts finite networks out of a mesh. */
public final class Patches {
    private Patches() {}

    /** Returns the sites of a box, in its order, with the edges between them. A site on the rim lacks some ports. */
    public static Network cut(Mesh mesh, Box box) {
        int size = (int) box.volume();
        int most = mesh.kinds().stream().mapToInt(kind -> kind.links().size()).max().orElseThrow();
        int[][] strides = mesh.kinds().stream().map(kind -> strides(kind.links(), box)).toArray(int[][]::new);
        Weights[] weights = new Weights[size];
        int[] firstPort = new int[size + 1];
        int[] target = new int[size * most];
        Coupling[] coupling = new Coupling[size * most];
        long[] site = box.corner();
        int port = 0;
        for (int vertex = 0; vertex < size; vertex++, box.advance(site)) {
            int kind = mesh.kindIndex(site);
            List<Mesh.Link> links = mesh.kinds().get(kind).links();
            boolean deepInside = isDeepInside(mesh, box, site);
            for (int i = 0; i < strides[kind].length; i++) {
                if (deepInside || box.contains(links.get(i).from(site))) {
                    target[port] = vertex + strides[kind][i];
                    coupling[port++] = links.get(i).coupling();
                }
            }
            firstPort[vertex + 1] = port;
            weights[vertex] = mesh.kinds().get(kind).weights();
        }
        mesh.forEachConditioned(box, special -> weights[(int) box.indexOf(special)] = mesh.weightsAt(special));
        return new Network(weights, firstPort, target, coupling);
    }

    /** Returns, for each link, how far it moves in a box's numbering of sites. */
    public static int[] strides(List<Mesh.Link> links, Box box) {
        int[] strides = new int[links.size()];
        for (int i = 0; i < strides.length; i++) {
            for (int axis = 0; axis < box.dimension(); axis++) {
                strides[i] += (int) (links.get(i).offset(axis) * box.stride(axis));
            }
        }
        return strides;
    }

    /** No link moves more than two steps along an axis. */
    private static boolean isDeepInside(Mesh mesh, Box box, long[] site) {
        for (int axis = 0; axis < mesh.lattice().dimension(); axis++) {
            if (site[axis] < box.min(axis) + 2 || site[axis] > box.max(axis) - 2) {
                return false;
            }
        }
        return true;
    }
}
