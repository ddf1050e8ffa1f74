"""A gradebook, for a terminal."""

from broadly.cli.terminal import columns, counted, printable
from broadly.exercises.grading import Gradebook, StudentRow


def describe_gradebook(book: Gradebook) -> str:
    students = columns([("Student", "Score", ""), *(_student(book, row) for row in book.rows)], "<><")
    questions = columns(
        [("Question", "Key", "Answers"), *(_question(book, n) for n in range(len(book.exercise.questions)))],
        "><<",
    )
    return "\n\n".join(filter(None, [students, questions, _beside_machines(book)]))


def _student(book: Gradebook, row: StudentRow) -> tuple[str, str, str]:
    remarks = [f"{row.source}: {row.problem.message}"] if row.problem else []
    result = "-"
    if row.answers:
        _, score, out_of, to_mark = book.score(row.answers)
        result = f"{score} of {out_of}"
        remarks += [f"{counted(to_mark, 'sentence')} to mark."] if to_mark else []
    return printable(row.name) or "?", result, printable(" ".join(remarks))


def _question(book: Gradebook, index: int) -> tuple[str, str, str]:
    question, spread = book.exercise.questions[index], book.spread(index)
    if question.is_written:
        return str(index + 1), "-", f"{spread.total() - spread[None]} written"
    answers = ", ".join(f"{count} {answer or 'unanswered'}" for answer, count in spread.most_common())
    return str(index + 1), question.key or "-", answers


def _beside_machines(book: Gradebook) -> str:
    scores = book.beside_machines()
    if not scores["out_of"] or scores["class"] is None:
        return ""
    return (
        f"Of the {counted(scores['out_of'], 'question')} that the methods can answer, the class got "
        f"{scores['class']:.1f} right on average, AISs {scores['aiss']} "
        f"and the residual {scores['residual']}."
    )
