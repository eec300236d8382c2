//! The HTML page, in a real browser.

use std::process::Command;

use crate::common::{Scratch, fixture};

/// Acts as a reader would, and leaves what it saw in the page.
const READER: &str = r#"<script>
/** @type {string[]} */
const seen = [];
/** @returns {void} */
function look() {
  const lit = [...document.querySelectorAll("[data-from]")].filter((group) => getComputedStyle(group).display !== "none");
  const newest = Math.max(0, ...lit.map((group) => Number(group.getAttribute("data-from"))));
  seen.push(`${newest} ${document.querySelector("input").value} ${document.querySelector("output").textContent}`);
}
/** @param {string} key @returns {void} */
function press(key) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  look();
}
look();
["Home", "ArrowLeft", "ArrowRight", "ArrowRight"].forEach(press);
document.querySelector("input").value = "4";
document.querySelector("input").dispatchEvent(new Event("input"));
look();
document.getElementById("back").click();
look();
press(" ");
setTimeout(() => {
  look();
  document.body.textContent = `\n${seen.join("\n")}\n${"wasRun" in window} ${document.querySelectorAll("img").length}\n`;
}, 3000);
</script>"#;

#[test]
#[ignore = "needs chromium, on the PATH or at MORPION_BROWSER"]
fn the_page_replays_the_game_and_markup_stays_text() {
    let (folder, markup) = (Scratch::new(), "</title></li><script>wasRun=1</script><img src=x onerror=wasRun=1>");
    folder.write(
        "game.txt",
        format!("# author: {markup}\n{}", fixture("five.morpion").replace("touches the first line", markup)),
    );
    folder.run(&["render", "game.txt", "-o", "game.html"]);
    folder.write("game.html", folder.read("game.html") + READER);

    let mut browser = Command::new(std::env::var_os("MORPION_BROWSER").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--disable-component-update", "--disable-sync", "--virtual-time-budget=5000", "--dump-dom"]);
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&std::fs::metadata(folder.path("game.html")).unwrap()) == 0 {
        browser.arg("--no-sandbox");
    }
    let output = browser
        .arg(format!("--user-data-dir={}", folder.path("profile").display()))
        .arg(folder.path("game.html"))
        .output()
        .unwrap();
    let page = String::from_utf8(output.stdout).unwrap();
    let seen = page
        .split_once("<body>\n")
        .and_then(|(_, body)| body.split_once("\n</body>"))
        .unwrap_or_else(|| panic!("{page}"))
        .0;
    insta::assert_snapshot!(seen.replace("&lt;", "<").replace("&gt;", ">"));
}
