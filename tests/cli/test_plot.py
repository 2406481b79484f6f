"""wolfe plot: what is drawn lies where the data and the model say that it should."""

import math
import random
import unittest
from pathlib import Path

from picture import Picture
from program import USAGE, ProgramTest

LEVELS = {"negative-margin": -1, "boundary": 0, "positive-margin": 1}


def write(name, rows):
    """Each row is a label and either a list of features or a dictionary of them."""
    with open(name, "w") as file:
        for label, x in rows:
            entries = sorted(x.items()) if isinstance(x, dict) else enumerate(x, start=1)
            print(label, *(f"{index}:{value!r}" for index, value in entries), file=file)


def clouds(count, columns, seed=1):
    gauss = random.Random(seed).gauss
    return [(i % 2, [gauss(i % 2 * 1.5, 1) for _ in range(columns)]) for i in range(count)]


def decision_function(path):
    """f of a one-class or two-class model in LIBSVM's format, for a dictionary of features."""
    head, body = Path(path).read_text().split("SV\n")
    header = dict(line.split(" ", 1) for line in head.splitlines())
    gamma, coef0, degree = (float(header.get(key, 0)) for key in ["gamma", "coef0", "degree"])
    first, second = map(float, header.get("label", "1 -1").split())
    terms = [
        (float(words[0]), {int(w.split(":")[0]): float(w.split(":")[1]) for w in words[1:]})
        for words in map(str.split, body.splitlines())
    ]

    def kernel(s, x):
        dot = sum(value * x.get(k, 0) for k, value in s.items())
        return {
            "linear": dot,
            "polynomial": (gamma * dot + coef0) ** degree,
            "rbf": math.exp(-gamma * sum((s.get(k, 0) - x.get(k, 0)) ** 2 for k in s | x)),
            "sigmoid": math.tanh(gamma * dot + coef0),
        }[header["kernel_type"]]

    sign = 1 if first > second else -1
    return lambda x: sign * (sum(c * kernel(s, x) for c, s in terms) - float(header["rho"]))


class PlotTest(ProgramTest):
    def draw(self, line, *words):
        self.assertEqual(self.wolfe(f"plot {line} out.svg", *words).stdout, "")
        return Picture("out.svg")

    def train_and_draw(self, rows, training="", options=""):
        write("data", rows)
        self.wolfe(f"train -e 1e-6 --format libsvm {training} data model")
        return self.draw(f"{options} data model")

    def assert_levels(self, picture, f, levels=LEVELS):
        """Each line has its level of f(x, y) within a quarter of a pixel of every vertex."""
        dx, dy = picture.x.per_pixel / 4, picture.y.per_pixel / 4 if picture.y else 0
        for name, level in levels.items():
            self.assertGreaterEqual(len(picture.vertices(name)), 2)
            for x, y in picture.vertices(name):
                around = [f(x + i * dx, y + j * dy) for i in (-1, 1) for j in (-1, 1)]
                self.assertTrue(min(around) <= level <= max(around), (name, x, y, around))

    def assert_points(self, picture, drawn, expected):
        self.assertEqual(len(drawn), len(expected))
        for (x, y), (u, v) in zip(drawn, expected):
            self.assertAlmostEqual(x, u, delta=0.25 * picture.x.per_pixel)
            self.assertAlmostEqual(y, v, delta=-0.25 * picture.y.per_pixel)


class Geometry(PlotTest):
    def test_a_known_line_at_any_offset(self):
        # The nearest points are (2, 0) and (0, 1), so w = (-0.8, 0.4) and b = 0.6.
        near = [(-1, [2, 0]), (-1, [3, -1]), (1, [0, 1]), (1, [-1, 2])]
        for offset in [0, 10**9, -(10**12)]:
            with self.subTest(offset):
                rows = [(y, [a + offset, b - offset, offset]) for y, (a, b) in near]
                picture = self.train_and_draw(rows, "-t 0 -c 100")
                self.assert_levels(
                    picture, lambda x, y, o=offset: -0.8 * (x - o) + 0.4 * (y + o) + 0.6
                )
                self.assertEqual(len(picture.vertices("boundary")), 2)
                places = [x[:2] for _, x in rows]
                self.assert_points(picture, sum(picture.marks(), []), places)
                self.assert_points(picture, picture.rings(), places[::2])
                self.assertAlmostEqual(picture.y.per_pixel / picture.x.per_pixel, -1, places=2)
                for rank, region in enumerate(picture.named("region")):
                    inside = [picture.encloses(region, at) for at in places]
                    self.assertEqual(inside, [rank == 0] * 2 + [rank == 1] * 2)

    def test_every_kernel_on_a_slice(self):
        rows = clouds(40, 4)
        mean = sum(x[1] for _, x in rows) / len(rows)
        for kernel in ["-t 0", "-t 1 -r 1 -c 5", "-t 2 -c 5", "-t 3 -g 0.05 -c 20", "-s 1"]:
            with self.subTest(kernel):
                picture = self.train_and_draw(rows, kernel, "--features 3,1 --hold 4=0.25")
                f = decision_function("model")
                self.assert_levels(picture, lambda x, y, f=f: f({3: x, 1: y, 2: mean, 4: 0.25}))
                self.assertIn("Held: feature 4 = 0.25.", picture.notes)
                self.assertIn(f"mean: feature 2 = {mean:.4g}.", picture.notes)
                self.assertEqual([picture.x.name, picture.y.name], ["feature 3", "feature 1"])

    def test_a_scaled_model_is_drawn_in_the_units_of_the_data(self):
        rows = [(y, [1e4 + 500 * a, b / 100, 7 + c]) for y, (a, b, c) in clouds(40, 3)]
        ranges = [(min(column), max(column)) for column in zip(*(x for _, x in rows))]

        def scaled(x):
            return {
                k + 1: 2 * (x[k] - low) / (high - low) - 1 for k, (low, high) in enumerate(ranges)
            }

        write("data", rows)
        write("scaled", [(y, scaled(x)) for y, x in rows])
        for options in ["-t 0 -c 5", "-t 1 -r 1 -g 1", "-g 1 -c 5", "-s 2 -g 1", "-s 2 -t 0"]:
            with self.subTest(options):
                self.wolfe(f"train {options} -e 1e-8 --format libsvm scaled plain")
                count = self.report(f"train {options} -e 1e-8 --scale minmax data model")[
                    "support_vectors"
                ]
                picture, f = self.draw("--hold 3=7.5 data model"), decision_function("plain")
                levels = {"boundary": 0} if "-s 2" in options else LEVELS
                self.assert_levels(picture, lambda x, y, f=f: f(scaled([x, y, 7.5])), levels)
                self.assertEqual(len(picture.rings()), count)

    def test_two_billion_sparse_columns_and_an_offset(self):
        last, pick = 2_000_000_000, random.Random(2).randrange
        rows = [(y, {5: a, 7: 1e9 + c, pick(10, 40): 1, last: b}) for y, (a, b, c) in clouds(30, 3)]
        means = {k: math.fsum(x.get(k, 0) for _, x in rows) / len(rows) for k in range(6, 40)}
        picture = self.train_and_draw(rows, "-c 5", f"--features 5,{last}")
        f = decision_function("model")
        self.assert_levels(picture, lambda x, y: f(means | {5: x, last: y}))
        self.assertRegex(picture.notes, r"and \d+ more. Features that are 0 in every row")

    def test_indices_are_those_of_the_files(self):
        rows = [(y, dict(enumerate(x))) for y, x in clouds(30, 3)]
        picture = self.train_and_draw(rows, "-t 0", "--hold 2=1")
        f = decision_function("model")
        self.assert_levels(picture, lambda x, y: f({0: x, 1: y, 2: 1}))
        write("from1", [(y, {1: x[1], 2: x[2]}) for y, x in rows])
        self.assert_levels(self.draw("--hold 0=1 from1 model"), lambda x, y: f({0: 1, 1: x, 2: y}))

    def test_one_feature_varies(self):
        for constants in [{}, {1: 7.5, 3: 0}]:
            rows = [(y, constants | {2: x}) for y, x in [(0, -1), (0, 1), (1, 3), (1, 4)]]
            picture = self.train_and_draw(rows, "-t 0")
            self.assertEqual((picture.x.name, picture.y), ("feature 2", None))
            self.assert_levels(picture, lambda x, _: x - 2)
            self.assertEqual(len({round(y) for marks in picture.marks() for _, y in marks}), 2)
        self.assertIn("feature 1 = 7.5. Features that are 0 in every row", picture.notes)
        picture = self.draw("--features 2,1 data model")
        self.assert_points(picture, picture.marks()[0], [(-1, 7.5), (1, 7.5)])

    def test_unlike_ranges_each_fill_their_axis(self):
        for scale in [1e-200, 1e-3, 1e6]:
            rows = [(y, [a, b * scale]) for y, (a, b) in clouds(20, 2)]
            picture = self.train_and_draw(rows)
            self.assert_points(picture, picture.marks()[1], [x for y, x in rows if y])
            heights = [x[1] for _, x in rows]
            self.assertGreater((min(heights) - max(heights)) / picture.y.per_pixel, 350)

    def test_a_tie_is_shaded_as_the_class_that_it_votes_for(self):
        picture = self.train_and_draw([(0, [0, 0]), (1, [1, 1])], "-g 1e4")
        for rank, region in enumerate(picture.named("region")):
            predicted = self.wolfe("predict - model", input="1:0.2 2:0.7\n").stdout
            self.assertEqual(picture.encloses(region, (0.2, 0.7)), int(predicted) == rank)
        self.assertEqual(len(picture.named("region")), 2)

    def test_nothing_varies(self):
        picture = self.train_and_draw([(0, [3, 3]), (1, [3, 3])])
        for ((x, _),) in picture.marks():
            self.assertAlmostEqual(x, 3, places=2)


class Classes(PlotTest):
    def test_one_class_has_a_boundary_and_no_margins(self):
        rows = clouds(60, 3)
        picture = self.train_and_draw(rows, "-s 2 -n 0.2", "--hold 3=1")
        f = decision_function("model")
        self.assert_levels(picture, lambda x, y: f({1: x, 2: y, 3: 1}), {"boundary": 0})
        self.assertFalse(picture.named("positive-margin") + picture.named("negative-margin"))
        self.assertEqual([len(marks) for marks in picture.marks()], [60])
        self.assertIn(f"total_sv {len(picture.rings())}\n", Path("model").read_text())
        (region,) = picture.named("region")
        self.assertEqual([picture.encloses(region, at) for at in [(1, 1), (4, -2)]], [True, False])
        self.refuses("plot --margins 0,1 data model out.svg", "one-class model has no margins")

    def test_regression_is_refused(self):
        self.wolfe("train -s 3 iris model")
        self.refuses("plot iris model out.svg", "no boundary to plot")

    def test_regions_and_borders_are_those_of_predict(self):
        for options in ["", "--multiclass ovr", "-s 1 -n 0.2", "-t 0 --multiclass ovr"]:
            with self.subTest(options):
                self.wolfe(f"train {options} iris model")
                self.assert_regions()

    def assert_regions(self):
        picture = self.draw("--features 3,4 --hold 1=6,2=3 iris model")

        def predict(places):
            write("probes", [(0, [6, 3, x, y]) for x, y in places])
            return self.wolfe("predict probes model").stdout.split()

        places = [(1.05 + i / 2, -0.45 + j / 2) for i in range(12) for j in range(8)]
        regions = list(enumerate(picture.named("region"), start=1))
        shaded = [[str(k) for k, area in regions if picture.encloses(area, at)] for at in places]
        self.assertEqual(shaded, [[label] for label in predict(places)])

        d, border = picture.x.per_pixel / 4, picture.vertices("border")
        corners = [predict([(x + i, y + j) for x, y in border]) for i in (-d, d) for j in (-d, d)]
        self.assertEqual(min(len(set(labels)) for labels in zip(*corners)), 2)
        self.assertFalse(picture.named("boundary"))

    def test_a_pair_has_the_margins_and_rings_of_its_own_model(self):
        Path("two").write_text("".join(Path("iris").read_text().splitlines(True)[50:]))
        pair = self.report("train -g 0.3 -e 1e-8 --format libsvm two pair")
        self.wolfe("train -g 0.3 -e 1e-8 iris model")
        picture = self.draw("--margins 3,2 --features 3,4 --hold 1=6 --hold 2=3 iris model")
        f = decision_function("pair")
        self.assert_levels(picture, lambda x, y: f({1: 6, 2: 3, 3: x, 4: y}))
        self.assertEqual(len(picture.rings()), pair["support_vectors"])

    def test_many_classes(self):
        for count, regions in [(40, 40), (200, 0)]:
            picture = self.train_and_draw([(k, [k % 8, k // 8]) for k in range(count)] * 4, "-t 0")
            looks = {
                (g.get("fill"), g[0].tag, len(g[0].get("points", "").split()))
                for g in picture.named("rows")
            }
            self.assertGreaterEqual(len(looks), 26)
            self.assertEqual([len(marks) for marks in picture.marks()], [4] * count)
            self.assertIn(f"and {count - 16} more", picture.texts("entry"))
            self.assertEqual(len(picture.named("region")), regions)
            self.assertEqual("Regions are not drawn" in picture.notes, regions == 0)


class Rows(PlotTest):
    def test_only_true_support_vectors_are_ringed(self):
        rows = clouds(40, 3)
        write("data", rows)
        count = self.report("train data model")["support_vectors"]
        for other, rings in [
            (rows[::-1] + rows, count),
            ([("", x) for _, x in rows], count),
            ([(1 - y, x) for y, x in rows], 0),
            ([(y, [a, b, c + 1e-9]) for y, (a, b, c) in rows], 0),
        ]:
            write("other", other)
            picture = self.draw("other model")
            self.assertEqual(len(picture.rings()), rings)
            self.assertEqual(f"hold 0 of the {count} support vectors" in picture.notes, rings == 0)

    def test_a_libsvm_model_matches_rows_to_its_eight_digits(self):
        write("data", [(1, [1 / 3, 2 / 3]), (-1, [2 / 3, 1 / 3]), (7, [0.5, 0.5])])
        Path("model").write_text(
            "svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 0\nlabel 1 -1\n"
            "nr_sv 1 1\nSV\n9 1:0.33333333 2:0.66666667\n-9 1:0.66666667 2:0.33333333\n"
        )
        picture = self.draw("data model")
        self.assert_points(picture, picture.rings(), [(1 / 3, 2 / 3), (2 / 3, 1 / 3)])
        self.assertEqual(picture.texts("entry")[:3], ["class -1", "class 1", "other label"])

    def test_a_large_file_is_sampled_and_keeps_its_rare_class(self):
        write("data", clouds(40, 2))
        self.wolfe("train data model")
        write("large", [(int(i % 50_000 == 7), [i % 500, i // 500]) for i in range(200_000)])
        picture = self.draw("large model")
        common, rare = picture.marks()
        self.assertEqual(len(rare), 4)
        self.assertIn(f"sample is shown: {len(common) + 4} of the 200000 rows", picture.notes)
        quarters = [(x < 250, y < 200) for x, y in common]
        for quarter in set(quarters):
            self.assertAlmostEqual(quarters.count(quarter), 1000, delta=100)
        self.assertLess(Path("out.svg").stat().st_size, 400_000)


class Words(PlotTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train iris model")

    def test_text_stays_text(self):
        markup = "</text><g a='\"'>&amp; ]]> %s \u00e9\u82b1\U0001f33c" * 9
        picture = self.draw("iris model", "--title", markup, "--x-name", markup, "--y-name", "")
        self.assertEqual([*picture.texts("title"), picture.x.name], [markup, markup])
        self.assertEqual(picture.y.name, "")
        for bad in [
            b"\x01",
            b"\n",
            b"\x7f",
            b"\x80",
            b"\xff",
            b"\xc2\x85",
            b"\xc0\xbc",
            b"\xe2\x82",
            b"\xed\xa0\x80",
            b"\xef\xbf\xbf",
            b"\xf4\x90\x80\x80",
        ]:
            picture = self.draw("iris model", "--title", b"a" + bad + b"<" + bad)
            self.assertEqual(picture.texts("title"), ["a{0}<{0}".format("\ufffd" * len(bad))])

    def test_mistakes_are_named_and_nothing_is_lost(self):
        Path("out.svg").write_text("earlier")
        Path("huge").write_text("1 1:-1e308 2:1\n2 1:1e308 2:2\n")
        for option in [
            "features 1,",
            "features 1,-1",
            "features 1,2,3",
            "hold 3",
            "hold 3=1;",
            "margins 1",
            "features 99999999999999999999",
        ]:
            self.refuses(f"plot --{option} iris model out.svg", "must be .*, not", USAGE)
        self.refuses("plot --features 2,2 iris model out.svg", "both axes", USAGE)
        self.refuses("plot --hold 3=nan iris model out.svg", "finite", USAGE)
        self.refuses("plot --margins 2,2 iris model out.svg", "different", USAGE)
        for line, message in [
            ("--features 0,1 iris model out.svg", "no feature 0: they run from 1 to 4"),
            ("--hold 5=1 iris model out.svg", "no feature 5"),
            ("--features 1,2 --hold 2=1 iris model out.svg", "feature 2 is on an axis"),
            ("--margins 1,9 iris model out.svg", "no class 9"),
            ("--hold 3=1e300 iris model out.svg", "kernel overflow"),
            ("huge model out.svg", r"feature 1 is -1e\+308"),
            ("iris model iris", "same file"),
            ("iris model missing/out.svg", "cannot write"),
        ]:
            self.refuses(f"plot {line}", message)


if __name__ == "__main__":
    unittest.main()
