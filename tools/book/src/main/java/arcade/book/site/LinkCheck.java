package arcade.book.site;

import arcade.track.files.Folders;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Reads the finished site, and reports dead links, outside addresses and leftover markup. */
public final class LinkCheck {
  private static final List<String> ADDRESSES =
      List.of("href", "src", "srcset", "data-moving", "data-run");

  private final Site site;
  private final Map<String, Set<String>> idsByFile = new HashMap<>();

  private LinkCheck(Site site) {
    this.site = site;
  }

  /** With only part of the site written, links to the pages that are missing are let through. */
  public static void run(Site site, boolean whole) throws IOException {
    new LinkCheck(site).check(whole);
  }

  private void check(boolean whole) throws IOException {
    Map<String, Document> pages = new HashMap<>();
    for (String name : Folders.files(site.folder()).keySet()) {
      idsByFile.put(name, new HashSet<>());
      if (name.endsWith(".html")) {
        pages.put(name, Jsoup.parse(site.folder().resolve(name), "UTF-8"));
        LeftoverMarkup.report(site, name, pages.get(name));
        for (String id : pages.get(name).select("[id]").eachAttr("id")) {
          if (!idsByFile.get(name).add(id)) {
            site.fault(name, "The id " + id + " is used twice. Rename one.");
          }
        }
      }
    }
    pages.forEach(
        (name, page) -> {
          for (String attribute : ADDRESSES) {
            page.select("[" + attribute + "]")
                .forEach(element -> follow(name, element, element.attr(attribute), whole));
          }
        });
  }

  private void follow(String page, Element element, String address, boolean whole) {
    boolean link = element.nameIs("a");
    if (address.startsWith("data:") || link && address.matches("(https?|mailto):.+")) {
      return;
    }
    if (address.matches("(\\w+:|/).*")) {
      site.fault(page, address + " is outside the site, which must work with no network.");
      return;
    }
    String[] parts = decoded(address).split("#", 2);
    String path = parts[0].replaceFirst("\\?.*", "");
    String file = path.isEmpty() ? page : beside(page, path);
    if (!idsByFile.containsKey(file)) {
      if (whole || !link) {
        site.fault(page, (link ? "Dead link: " : "Missing picture or file: ") + address);
      }
    } else if (parts.length > 1 && !idsByFile.get(file).contains(parts[1])) {
      site.fault(page, "Dead link: " + address + " (the page has no such id)");
    }
  }

  private static String beside(String page, String path) {
    String file = page.substring(0, page.lastIndexOf('/') + 1) + path.replaceFirst("^\\./", "");
    return file.replaceFirst("^[^/.]+/\\.\\./", "");
  }

  private static String decoded(String address) {
    String escaped = address.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
    return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
  }
}
