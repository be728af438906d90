package dev.oriel.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands share: their streams, and the list of models in their help. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "",
            "MODEL, and the weight of a configuration (each edge counts once):",
            "  ising --beta B [--field H]        exp(B sum s s' + H sum s); spins -1, +1",
            "  autologistic --alpha A --beta B   exp(A sum z + B sum z z'); spins 0, 1",
            "  potts --q Q --beta B              exp(B x equal edges); spins 0..Q-1",
            "  hard-core --lambda L              L^occupied, no two adjacent; spins 0, 1",
            "  colouring --q Q                   1 if proper; spins 0..Q-1",
            "  monomer-dimer --lambda L          L^dimers; 0 alone, partner at 1: +x, 2: -x, 3: +y, ...",
            "  FILE.yaml or FILE.json [--beta B] the product of its weights, to the power B"
        })
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }
}
