//! `frontier bundle` and `check-bundles`. CI runs the latter on every problem.

use crate::checkout::{Checkout, EDITED_SOLUTION};
use crate::support::{Desk, Said};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// A compiler that knows of the target, as every one does, but has no library for it.
fn without_wasm(desk: &Desk, arguments: &[&str]) -> Command {
    let (script, rustc) = (desk.path("script"), desk.path("rustc"));
    fs::write(&script, "#!/bin/sh\necho no/such/folder\n").unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    // Copied by another process, for the reason that the tool is.
    Said::by(Command::new("cp").args([&script, &rustc])).exit(0);
    let mut command = desk.command(arguments);
    command.env("FRONTIER_WASM_RUSTC", rustc).env_remove("FRONTIER_SKIP_NOTHING");
    command
}

#[test]
fn an_installed_tool_writes_files_and_says_where_they_go() {
    let desk = Desk::new();
    desk.run(&["bundle", "poj2243", "cses", "leapfrog", "--out", "提交/new"])
        .exit(0)
        .says("POJ 2243 takes no Rust")
        .says("submit to CSES 1670 as Rust")
        .says("its format is our own, and has no judge");
    let file = "提交/new/poj2243_knight_moves.rs";
    let printed = desk.run(&["bundle", "poj2243"]).exit(0).text;
    assert_eq!(printed, fs::read_to_string(desk.path(file)).unwrap());
    desk.run(&["judge", "poj2243", file]).exit(0);
    desk.run(&["bundle", "poj2243", "--plain"]).exit(0).says("frontier::run(solve_plain)");
}

#[test]
fn without_the_wasm_target_it_says_how_to_install_it() {
    let (desk, cure) = (Desk::new(), "rustup target add wasm32-unknown-unknown");
    let said = Said::by(&mut without_wasm(&desk, &["bundle", "--to=c"])).exit(2).says(cure);
    assert_eq!(said.text.lines().count(), 1);

    let mut check = without_wasm(&desk, &["check-bundles", "nkoj"]);
    Said::by(check.env_remove("FRONTIER_OLD_RUSTC"))
        .exit(0)
        .says("skipped the C bundles")
        .says("set FRONTIER_OLD_RUSTC")
        .says("with 8 compilers skipped");
    Said::by(check.env("FRONTIER_SKIP_NOTHING", "1")).exit(2).says("cannot check");
}

#[test]
fn a_solution_that_cannot_be_bundled_leaves_its_old_file_and_the_others_alone() {
    let (checkout, file) = (Checkout::fresh("bundles"), "out/poj2243_knight_moves.rs");
    checkout.write(file, "the old one");
    checkout.edit(EDITED_SOLUTION, "fn main() {", "fn main() { rand::random::<u8>();");
    let line = checkout.read(EDITED_SOLUTION).lines().position(|it| it.contains("rand::")).unwrap();
    checkout
        .run(&["bundle", "poj2243", "nkoj", "--out", "out"])
        .exit(2)
        .says(&format!("{EDITED_SOLUTION}:{}: ", line + 1))
        .says("out/nkoj1688_move_letters.rs");
    assert_eq!(checkout.read(file), "the old one");
}

#[test]
fn a_wrong_answer_an_edition_or_the_size_fails_the_check() {
    let checkout = Checkout::fresh("bundles");
    checkout.edit(EDITED_SOLUTION, " knight moves.", " knight jumps.");
    let padding = "    // Much ado.\n".repeat(3000);
    let main = format!("fn main() {{\n{padding}    u8::try_from(1_u32).unwrap();");
    checkout.edit(EDITED_SOLUTION, "fn main() {", &main);
    checkout
        .run(&["check-bundles", "poj2243", "--to=rust"])
        .exit(1)
        .says("WA   sample")
        .says("rustc --edition=2015")
        .says("it must be under 50000 bytes")
        .says("FAILED: 2 of 2 bundles");
}
