package dev.oriel;

import java.util.List;

/**
 * The sums on which the weight of one configuration of a finite system depends.
 *
 * @param counts how many sites hold each spin, by index
 * @param interaction the sum that beta multiplies, with each edge times its coupling or weight, and with the edges to fixed
 *     walls; for a model of your own that is its log-weight without maps, and for one without a beta it is 0
 * @param logWeight the logarithm of the whole weight, unscaled; minus infinity if the spins break a pin or a constraint
 */
public record Statistics(List<Integer> counts, double interaction, double logWeight) {}
