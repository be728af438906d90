package dev.oriel.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code oriel} command. */
@Command(
        name = "oriel",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        description = "Exact samples of infinite lattice spin systems, a window at a time.",
        footer = {
            "",
            "Try:  oriel render ising --beta 0.4 --size 1024 -o ising.png",
            "Each command has its own --help, which lists the models.",
            "Exit status: 0 done; 2 bad input; 3 beyond reach; 1 anything else."
        })
public final class Main {
    private static final int SECONDS_TO_TIDY_UP = 3;

    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] arguments) {
        // On Ctrl-C, interrupt the command and give it time to delete its partial files.
        Thread command = Thread.currentThread();
        CountDownLatch ended = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            command.interrupt();
            try {
                boolean unused = ended.await(SECONDS_TO_TIDY_UP, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
        int status = run(new FileOutputStream(FileDescriptor.out), System.err, arguments);
        ended.countDown();
        System.exit(status);
    }

    /** Runs a command, with data on one stream and messages on another, and returns its exit status. */
    public static int run(OutputStream out, PrintStream err, String... arguments) {
        Terminal terminal = new Terminal(out, err, Boolean.getBoolean("oriel.terminal"));
        CommandLine line = new CommandLine(new Main());
        Map<String, Supplier<Object>> commands = commands(terminal);
        // Reflecting on every command would take a good part of a short run.
        boolean named = arguments.length > 0 && commands.containsKey(arguments[0]);
        commands.forEach((name, command) -> {
            if (!named || name.equals(arguments[0])) {
                line.addSubcommand(name, command.get());
            }
        });
        line.getCommandSpec()
                .version("oriel " + Main.class.getPackage().getImplementationVersion() + " (world format "
                        + WorldSpec.FORMAT + ")");
        line.setOut(new PrintWriter(new OutputStreamWriter(out, UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(err, UTF_8), true))
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((problem, given) -> Failures.report(problem, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, err));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError e) {
            return Failures.report(e, err);
        }
    }

    /** Runs a command whose files take their names together, at its end. The map's server has no end. */
    private static int execute(CommandLine.ParseResult parsed) {
        CommandLine.RunLast run = new CommandLine.RunLast();
        if (parsed.hasSubcommand() && parsed.subcommand().commandSpec().userObject() instanceof ServeCommand) {
            return run.execute(parsed);
        }
        int[] status = new int[1];
        try {
            Outputs.together(() -> status[0] = run.execute(parsed));
        } catch (IOException e) {
            throw new CommandLine.ExecutionException(
                    parsed.commandSpec().commandLine(), "the files could not be renamed", e);
        }
        return status[0];
    }

    private static Map<String, Supplier<Object>> commands(Terminal terminal) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("spin", () -> new SpinCommand(terminal));
        commands.put("sample", () -> new SampleCommand(terminal));
        commands.put("render", () -> new RenderCommand(terminal));
        commands.put("tiles", () -> new TilesCommand(terminal));
        commands.put("serve", () -> new ServeCommand(terminal));
        commands.put("measure", () -> new MeasureCommand(terminal));
        commands.put("infer", () -> new InferCommand(terminal));
        commands.put("explain", () -> new ExplainCommand(terminal));
        commands.put("graph", () -> new GraphCommand(terminal));
        commands.put("learn", () -> new LearnCommand(terminal));
        return commands;
    }
}
