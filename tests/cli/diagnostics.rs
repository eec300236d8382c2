//! Each code has a fixture that provokes it and nothing else, and a snapshot of what people see.

use morpion::Code;

use crate::common::{Scratch, project, run};

#[test]
fn each_code_has_a_fixture_and_a_snapshot() {
    let mut fixtures: Vec<_> =
        std::fs::read_dir(project().join("fixtures/faults")).unwrap().map(|entry| entry.unwrap().path()).collect();
    for &code in Code::MORPION {
        let index = fixtures.iter().position(|path| path.file_stem().unwrap() == code.name());
        let path = fixtures.swap_remove(index.unwrap_or_else(|| panic!("{code} has no fixture")));
        let (folder, name) = (Scratch::new(), path.file_name().unwrap().to_str().unwrap());
        folder.write(name, std::fs::read(&path).unwrap());
        if code == Code::CUSTOM_START || code == Code::VARIANT_OVERRULED {
            folder.write("morpion.toml", "variant = '5T'");
        } else if code == Code::NOT_STANDARD_FORM {
            folder.write("morpion.toml", "rules.not-standard-form = 'warning'");
        }
        let codes = || -> Vec<String> {
            let reports = folder.run(&["lint", "--format", "json", name]).json();
            let findings = reports.iter().flat_map(|report| report["findings"].as_array().unwrap());
            findings.map(|finding| finding["code"].as_str().unwrap().to_owned()).collect()
        };
        assert_eq!(codes(), [code.name()]);
        let mut shown = folder.run(&["lint", name]).out;
        if code.rule().fixable {
            folder.run(&["lint", "--fix", name]);
            assert_eq!(codes(), [""; 0], "{code} was not fixed");
            shown += &format!("\nAfter --fix:\n{}", folder.read(name));
        }
        insta::assert_snapshot!(code.name(), shown);
        assert!(run(&["explain", code.name()], "").out.contains(code.rule().explanation));
    }
    assert!(fixtures.is_empty(), "{fixtures:?}");
    assert_eq!(run(&["explain", "no-such-code"], "").status, 2);
}

#[test]
fn faults_in_each_notation_are_shown_in_its_own_terms() {
    let msr =
        |moves: &str| format!(r#"{{"variant":"5T","score":2,"moves":[{{"x":4,"y":3,"dir":"H","pos":4}},{moves}]}}"#);
    let compact = msr::encode(&msr::decode(&msr(r#"{"x":5,"y":3,"dir":"H","pos":3}"#)).unwrap()).unwrap();
    let gillioz = |last: &str| {
        format!(
            "{{\"Disjoint\":false,\"LineLength\":4,\"InitialDots\":[[0,0],[1,0],[2,0],[3,0]],\n\"Moves\":[[0,0,4,0,4,0],\n{last}]}}"
        )
    };
    let cases = [
        ("start-point.psol", "(28,28)\n(28,28) - +2\n".to_owned()),
        ("repeat.psol", "(28,28)\n(25,27) | +2\n(25,27) | +2\n".to_owned()),
        ("lost-move.psol", "(28,28)\n(30,28) - +1\n".to_owned()),
        ("cut-move.psol", "(28,28)\n(29,28) - -2\n(30,28)\n(28,30) | +1\n".to_owned()),
        ("glued.psol", "(28,28)\n(25,27) | +22\n".to_owned()),
        ("wrong-length.morpion", "1\n# variant: 4T\n# reference: (3,3)\n(4,3) - -2\n".to_owned()),
        ("tight.psol", "(5,4)-+2\n(6,4)--1\n(3,3)/+0\n(4,5)|+2\n(4,6)|+1\n".to_owned()),
        ("pipes.txt", "4,3,0,3,e|5,3,5,3,e|2,2,0,4,ne|3,4,3,0,s|3,5,3,5,s|4,6,0,6,e|5,3,2,3,e\n".to_owned()),
        ("overlap.json", msr(r#"{"x":5,"y":3,"dir":"H","pos":3}"#)),
        ("pos.json", msr(r#"{"x":5,"y":3,"dir":"H","pos":5}"#)),
        ("dir.json", msr(r#"{"x":5,"y":3,"dir":"E","pos":1}"#)),
        ("cut.json", msr("{")[..70].to_owned()),
        ("overlap.msr", compact.clone()),
        ("cut.msr", compact[..60].to_owned()),
        ("gillioz.json", gillioz("[4,0,8,0,5,0]")),
        ("gillioz-bent.json", gillioz("[4,0,8,1,5,0]")),
        ("short.pack", "HYhAHq\n".to_owned()),
        ("prose.txt", "Dear keeper, the game follows by post.\n".to_owned()),
        ("utf16.txt", "(28,28)".chars().flat_map(|character| [character, '\0']).collect()),
        ("plain.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>\n".to_owned()),
    ];
    let folder = Scratch::new();
    let shown = cases.map(|(name, text)| {
        let verdict = folder.write(name, text).run(&["verify", name]);
        assert_eq!(verdict.status, 1, "{name}");
        verdict.out
    });
    insta::assert_snapshot!(shown.join("\n"));
}
