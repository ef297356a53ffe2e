//! `frontier grade` on one student's folder and on a class's.

use crate::support::{repository, Desk};
use serde_json::{json, Value};
use std::fs;

const HANGS: &str = "int main(void) { for (;;); }";
const CRASHES: &str = "int main(void) { return *(volatile int *)0; }";

fn right() -> String {
    let file = repository().join("scripts/tests/tool/submissions/hdu1495_void_main.c");
    fs::read_to_string(file).unwrap()
}

fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        fs::write(desk.path(name), text).unwrap();
    }
    desk
}

fn field_of_files(student: &Value, field: &str) -> Vec<Value> {
    student["files"].as_array().unwrap().iter().map(|file| file[field].clone()).collect()
}

#[test]
fn a_student_sees_progress_and_only_changed_files_are_judged_again() {
    let right = right();
    let desk = desk_with(&[
        ("mine/HDU 1495(2).c", &right),
        ("mine/3414/main.c", CRASHES),
        ("mine/scratch.c", ""),
        ("mine/hdu_3414.c", ""),
        ("mine/八数码.c", ""),
        ("mine/poj1745.c.txt", ""),
    ]);
    let said = desk.run(&["grade", "mine"]).exit(1);
    let said = said.says("solved   hdu1495_cola").says("failed   poj3414_pots (RE)");
    let said = said.says("untried  ").says("Solved 1 of ").says("Next: ");
    let said = said.says("mine/scratch.c: neither").says("mine/hdu_3414.c: neither");
    said.says("it could be hdu1043_eight or poj1077_eight").says("mine/poj1745.c.txt: it is in no");

    fs::write(desk.path("mine/3414/main.c"), "mistyped").unwrap();
    let student = &desk.run(&["grade", "mine", "--json"]).json()["students"][0];
    assert_eq!(student["verdicts"], json!({ "poj3414_pots": "CE", "hdu1495_cola": "AC" }));
    assert_eq!(field_of_files(student, "cached"), [false, true]);
}

#[test]
fn a_change_to_an_included_file_is_noticed() {
    let desk =
        desk_with(&[("mine/hdu1495.c", "#include \"body.h\"\n"), ("mine/body.h", "mistyped")]);
    let verdict =
        || desk.run(&["grade", "mine", "--json"]).json()["students"][0]["verdicts"].take();
    assert_eq!(verdict(), json!({ "hdu1495_cola": "CE" }));
    fs::write(desk.path("mine/body.h"), CRASHES).unwrap();
    assert_eq!(verdict(), json!({ "hdu1495_cola": "RE" }));
}

#[test]
fn a_change_to_an_imported_module_is_noticed() {
    let desk = desk_with(&[("mine/hdu1495.py", "import body\n"), ("mine/body.py", "")]);
    let verdict =
        || desk.run(&["grade", "mine", "--json"]).json()["students"][0]["verdicts"].take();
    assert_eq!(verdict(), json!({ "hdu1495_cola": "WA" }));
    fs::write(desk.path("mine/body.py"), "mistyped").unwrap();
    assert_eq!(verdict(), json!({ "hdu1495_cola": "RE" }));
}

#[test]
fn a_class_gets_a_table_whatever_the_number_of_jobs() {
    let right = right();
    for jobs in ["1", "4"] {
        let desk = desk_with(&[
            ("class/张三/张三_1495.c", &right),
            ("class/张三/1495-old.c", CRASHES),
            ("class/=1+1, \"x\"/非常可乐.c", HANGS),
            ("class/007/.keep", ""),
        ]);
        let said = desk.run(&["grade", "class", "--csv", "marks.csv", "--jobs", jobs]).exit(1);
        said.says("student    solved  hdu1495\n").says("张三            1  AC\n");
        assert_eq!(
            fs::read_to_string(desk.path("marks.csv")).unwrap(),
            "\u{feff}student,solved,hdu1495_cola\r\n\"=\"\"007\"\"\",0,\r\n\
             \"'=1+1, \"\"x\"\"\",0,TLE\r\n张三,1,AC\r\n"
        );
    }
}

#[test]
fn a_missing_compiler_stops_no_other_file_and_is_no_verdict() {
    let desk = desk_with(&[("mine/1495.c", &right()), ("mine/3414.cpp", "")]);
    let mut grade = desk.command(&["grade", "mine", "--json"]);
    let said = crate::support::Said::by(grade.env("CXX", "./gone")).exit(2);
    let verdicts = field_of_files(&said.json()["students"][0], "verdict");
    assert_eq!(verdicts, [json!(null), json!("AC")]);
    said.says("1 file could not be judged");
}

#[test]
fn a_folder_without_work_and_a_table_over_a_solution_are_refused() {
    let desk = desk_with(&[("none/a.c", ""), ("mine/1495.c", "kept")]);
    desk.run(&["grade", "none"]).exit(2).says("none/a.c: neither");
    desk.run(&["grade", "gone"]).exit(2).says("cannot read gone");
    desk.run(&["grade", "mine", "--csv", "mine/1495.c"]).exit(2).says("would overwrite");
}
