"""wolfe inspect: the geometry of Iris as CVXOPT finds it, other models, and hyperplanes."""

import unittest
from pathlib import Path

from program import NOT_SEPARABLE, USAGE, ProgramTest, iris_text

# The first species, the features kept, C; then w, b, margin, dual objective and support vectors.
IRIS = [
    (
        0,
        (0, 4),
        "inf",
        [0.046034, -0.521722, 1.003165, 0.464180],
        -1.450561,
        1.635112,
        0.748058,
        [23, 41, 98],
    ),
    (0, (2, 4), "inf", [1.294118, 0.823529], -3.788235, 1.303840, 1.176471, [44, 98]),
    (
        1,
        (0, 4),
        "1",
        [-0.595491, -0.975887, 2.032151, 2.006116],
        -6.781061,
        0.650218,
        15.759872,
        23,
    ),
    (
        1,
        (0, 4),
        "100",
        [-1.847826, -3.260870, 4.673913, 10.869565],
        -20.413043,
        0.161143,
        654.194234,
        10,
    ),
]


def write_pair(species, features=(0, 4)):
    text = ""
    for line in iris_text().splitlines()[50 * species : 50 * species + 100]:
        label, *pairs = line.split()
        values = [pair.split(":")[1] for pair in pairs[slice(*features)]]
        text += " ".join([label, *(f"{k}:{x}" for k, x in enumerate(values, start=1))]) + "\n"
    Path("pair").write_text(text)


class Iris(ProgramTest):
    def test_the_reference_table(self):
        for species, features, cost, w, b, margin, objective, support in IRIS:
            with self.subTest(species=species, features=features, cost=cost):
                write_pair(species, features)
                self.wolfe(f"train -t 0 -c {cost} -e 1e-10 pair model")
                (found,) = self.report("inspect model")["machines"]
                (checked,) = self.report("check pair model")["machines"]
                plane = ",".join(map(repr, found["w"])) + f";{found['b']!r}"
                judged = self.report(f"inspect -c {cost} --hyperplane {plane} pair")

                self.assertEqual(len(found["w"]), len(w))
                for actual, expected in [
                    *zip(found["w"], w),
                    (found["b"], b),
                    (found["margin"], margin),
                    (checked["dual_objective"], objective),
                    (checked["primal_objective"], objective),
                    (judged["objective"], objective),
                ]:
                    self.assertAlmostEqual(actual, expected, delta=1e-5)
                rows = [vector["row"] for vector in found["support_vectors"]]
                self.assertEqual(rows if cost == "inf" else len(rows), support)
                self.assertEqual(judged["separates"], cost == "inf")

    def test_versicolor_and_virginica_are_not_separable(self):
        write_pair(1)
        result = self.wolfe("train -t 0 -c inf pair model", code=NOT_SEPARABLE)
        self.assertIn("not separable", result.stderr)


class Models(ProgramTest):
    def test_each_pair_has_its_own_rows_with_their_original_numbers(self):
        self.wolfe("train -c 2 -e 1e-9 iris model")
        last = self.report("inspect model iris")["machines"][2]
        self.assertNotIn("w", last)
        self.assertEqual([row["row"] for row in last["rows"]], list(range(50, 150)))
        self.assertEqual(
            {row["row"]: row["alpha"] for row in last["rows"] if row["alpha"]},
            {vector["row"]: abs(vector["coefficient"]) for vector in last["support_vectors"]},
        )
        roles = {}
        for row in last["rows"]:
            y_f = (1 if row["label"] == 3 else -1) * row["distance"] * last["norm"]
            self.assertAlmostEqual(row["slack"], max(0, 1 - y_f))
            self.assertEqual(row["slack_multiplier"], 2 - row["alpha"])
            roles.setdefault(row["role"], set()).add(row["alpha"])
        self.assertTrue(all(0 < alpha < 2 for alpha in roles.pop("on")))
        self.assertEqual(roles, {"outside": {0}, "inside": {2}, "misclassified": {2}})

    def test_a_libsvm_model_finds_its_rows_in_the_data(self):
        Path("line").write_text("-1 1:-3\n1 1:1\n-1 1:-1\n")
        self.wolfe("train -t 0 -c 4 --format libsvm line model")
        (machine,) = self.report("inspect -c 4 model line")["machines"]
        self.assertEqual([vector["row"] for vector in machine["support_vectors"]], [None, None])
        self.assertEqual([row["slack_multiplier"] for row in machine["rows"]], [4, 3.5, 3.5])

    def test_the_text(self):
        self.wolfe("train -t 0 - model", input="-1 1:-3\n1 1:1\n-1 1:-1\n")
        text = self.wolfe("inspect model -", input="1 1:0.25\n").stdout
        self.assertEqual(
            [" ".join(line.split()) for line in text.splitlines() if line],
            [
                "label -1 (y = -1) against 1 (y = +1)",
                *["w 1", "b 0", "|w| 1", "margin 2"],
                *["support vector row y alpha", "0 1 0.5", "1 2 -0.5"],
                *["row label distance slack alpha C - alpha role", "0 1 0.25 0.75 - - inside"],
            ],
        )

    def rows_of(self, options, data):
        Path("data").write_text(data)
        self.wolfe(f"train -t 0 -e 1e-12 {options} data model")
        self.wolfe("inspect model data")
        (machine,) = self.report("inspect model data")["machines"]
        keys = ["distance", "slack", "alpha", "slack_multiplier"]
        rows = [(*(round(row[key], 9) for key in keys), row["role"]) for row in machine["rows"]]
        return round(machine["w"][0], 9), round(machine["b"], 9), machine["margin"], rows

    def test_one_class_without_labels(self):
        rows = [(-1, 2, 1, 0, "outlier"), (0, 0, 0.5, 0.5, "edge"), (2, 0, 0, 1, "inlier")]
        self.assertEqual(self.rows_of("-s 2", "1:1\n1:2\n1:4\n"), (2, -4, None, rows))

    def test_regression(self):
        data = "0 1:-1\n4 1:1\n2.25 1:0\n9 1:0\n-9 1:0\n"
        rows = [(0.5, 0, 0.75, 0.25, "edge"), (-0.5, 0, 0.75, 0.25, "edge")]
        rows += [
            (-0.25, 0, 0, 1, "inlier"),
            (-7, 6.5, 1, 0, "outlier"),
            (11, 10.5, 1, 0, "outlier"),
        ]
        for options in ["-s 3 -p 0.5", "-s 4 -n 0.7"]:
            self.assertEqual(self.rows_of(options, data), (1.5, 2, None, rows))
        self.refuses("inspect model -", "only its training data", input="1 1:3\n")

    def test_one_vs_rest_has_every_row_in_every_machine(self):
        self.wolfe("train -s 1 -n 0.3 --multiclass ovr -w2 2 iris model")
        self.assertIn("the rest (y = -1) against 3 (y = +1)", self.wolfe("inspect model").stdout)
        for label, machine in enumerate(self.report("inspect model iris")["machines"], start=1):
            self.assertEqual((machine["negative"], machine["positive"]), (None, label))
            bounds = [row["alpha"] + row["slack_multiplier"] for row in machine["rows"]]
            shares = [round(bound / bounds[0], 9) for bound in bounds]
            self.assertEqual(shares, [1] * 50 + [2] * 50 + [1] * 50)

    def test_a_very_wide_w_is_sparse(self):
        Path("wide").write_text("1 2000000000:1\n-1 1:1\n")
        self.wolfe("train -t 0 wide model")
        (machine,) = self.report("inspect model wide")["machines"]
        self.assertEqual(machine["sparse_w"], {"columns": [0, 1999999999], "weights": [-1, 1]})
        self.assertIn(" 0:-1 1999999999:1\n", self.wolfe("inspect model").stdout)
        self.wolfe("check wide model")

    def test_mistakes(self):
        self.wolfe("train iris model")
        self.refuses("inspect model -", "standard input: the data has no labels", input="1:1\n")
        self.refuses("inspect -t 0 model", "inspect does not take --kernel", USAGE)


class Hyperplanes(ProgramTest):
    def test_the_report(self):
        Path("data").write_text("0 1:-1\n1 1:1 2:1\n")
        report = self.report("inspect -c 10 data --hyperplane", "3, 4; 2.5")
        self.assertEqual(report, {"separates": True, "margin": 0.2, "objective": 17.5})
        weighted = self.report("inspect -c 10 -w0 3 data --hyperplane 3,4;2.5")
        self.assertEqual(weighted["objective"], 27.5)
        self.assertIn("does not separate", self.wolfe("inspect data --hyperplane -1,0;0").stdout)

    def test_mistakes(self):
        for plane in ["1,2", "1,;2", ";2", "1;2;3", "1;nan", "1e999;0", "1;"]:
            self.refuses(f"inspect --hyperplane {plane} iris", "hyperplane must be", USAGE)
        self.refuses("inspect --hyperplane 1;0 model iris", "DATA alone", USAGE)
        self.refuses("inspect --hyperplane 1;0 iris", "one weight for each column, 4 in all")
        self.refuses("inspect --hyperplane 1,1,1,1;0 iris", "there are 3 classes")


if __name__ == "__main__":
    unittest.main()
