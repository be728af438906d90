package dev.oriel.internal.art;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file. Its methods throw {@link InvalidInputException}, with the file's name, for what is amiss. */
public record Xml(Path file, Element element) {
    private static final int MOST_MEGABYTES = 16;
    private static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

    /** Reads a file whose root has a tag. It may not declare a document type, so it has no entities. */
    public static Xml read(Path file, String tag) throws IOException {
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new InvalidInputException(file + " is larger than " + MOST_MEGABYTES + " MB, which is the limit");
        }
        try (InputStream in = Files.newInputStream(file)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(NO_DOCTYPE, true);
            factory.setAttribute("jdk.xml.maxElementDepth", "100");
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            Xml root = new Xml(file, parser.parse(in).getDocumentElement());
            if (!root.tag().equals(tag)) {
                throw root.fault("it starts with <" + root.tag() + ">, where <" + tag + "> belongs");
            }
            return root;
        } catch (SAXException | ParserConfigurationException e) {
            throw new InvalidInputException(
                    String.valueOf(e.getMessage()).contains(NO_DOCTYPE)
                            ? file + " has a DOCTYPE, whose entities could read other files; delete it"
                            : file + " is not sound XML: " + e.getMessage(),
                    e);
        }
    }

    /** Returns the element's tag. */
    public String tag() {
        return element.getTagName();
    }

    /** Returns the children whose tags match a regular expression; then their children, and so on along a path. */
    public List<Xml> all(String... path) {
        List<Xml> level = List.of(this);
        for (String tag : path) {
            List<Xml> next = new ArrayList<>();
            for (Xml parent : level) {
                for (Node node = parent.element.getFirstChild(); node != null; node = node.getNextSibling()) {
                    if (node instanceof Element child && child.getTagName().matches(tag)) {
                        next.add(new Xml(file, child));
                    }
                }
            }
            level = next;
        }
        return level;
    }

    /** Returns the first child with a tag. */
    public Optional<Xml> first(String tag) {
        return all(tag).stream().findFirst();
    }

    /** Returns the one of some elements that has a name, in any letter case. */
    public Xml named(List<Xml> choices, String name, String kind) {
        return choices.stream()
                .filter(choice -> choice.text("name").equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> fault("it has no " + kind + " '" + name + "'"
                        + (choices.isEmpty() ? "" : ", but " + names(choices))));
    }

    /** Lists the names of some elements, for a message. */
    public static String names(List<Xml> elements) {
        return String.join(
                ", ",
                elements.stream().map(named -> "'" + named.text("name") + "'").toList());
    }

    /** Returns an attribute, which is empty if it is missing. */
    public String text(String name) {
        return element.getAttribute(name).strip();
    }

    /** Tells whether an attribute is 1 or true. */
    public boolean flag(String name) {
        return text(name).matches("(?i)1|true");
    }

    /** Returns an attribute that is a number of at least 0. */
    public double number(String name, double absent) {
        if (!text(name).matches("|(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][+-]?0?\\d{1,2})?")) {
            throw fault("a <" + tag() + "> has the " + name + " '" + text(name) + "', and not a number such as 0.5");
        }
        return text(name).isEmpty() ? absent : Double.parseDouble(text(name));
    }

    /** Returns an attribute that is a whole number, or 0 if it is missing. */
    public int integer(String name) {
        return (int) number(name, 0);
    }

    /** Returns the file that the attribute {@code source} names. */
    public Path source() {
        return existing(file.resolveSibling(text("source").replace('\\', '/')));
    }

    /** Returns a file that this one refers to, having checked that it is there. */
    public Path existing(Path other) {
        if (!Files.isRegularFile(other)) {
            throw fault("it needs the file " + other + ", which is missing");
        }
        return other;
    }

    /** Returns a complaint about the file. */
    public InvalidInputException fault(String problem) {
        return new InvalidInputException(file + ": " + problem);
    }
}
