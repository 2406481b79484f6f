/* Dealing the pairs of classes out to ranks, in waves. In each wave a rank is sent the rows of one
 * tile (see bands.h), and trains its machines as a process alone would. */
#include "train/pairs.h"

#include "base/arithmetic.h"
#include "data/shard.h"
#include "train/bands.h"

/* The share of their time that ranks work, when they wait for the slowest of each wave. */
static const double WAVE_EFFICIENCY = 0.7;

typedef struct tournament {
    arena memory;
    wolfe_matrix own;
    training_set whole; /* of every row, but with no points */
    bands cut;
    series *only;
    bool *chosen;     /* by machine */
    int64_t *numbers; /* room for any tile's rows */
} tournament;

bool wolfe_should_deal_pairs(const training_set *set) {
    const wolfe_options *options = &set->options;
    const int ranks = team_size(ranks_of(rows_of_set(set)));
    if (ranks == 1 || set->classes.count < 3 || options->multiclass != WOLFE_ONE_VS_ONE ||
        options->kernel == WOLFE_PRECOMPUTED || isinf(options->cost))
        return false;
    double largest = 0, total = 0, on_shards = 0; /* efforts, and the time that shards would take */
    for (int64_t a = 0; a < set->classes.count; a++) {
        for (int64_t b = 0; b < a; b++) {
            const double rows = set->class_members[a] + set->class_members[b];
            largest = maximum(square(rows), largest);
            total += square(rows);
            on_shards += square(rows) / minimum(maximum(rows / ROWS_WORTH_A_RANK, 1), ranks);
        }
    }
    return maximum(total / ranks / WAVE_EFFICIENCY, largest) < on_shards;
}

static wolfe_status open_tournament(tournament *games, const training_set *set) {
    void *class_of = NULL, *sample_weights = NULL, *weights = NULL, *folds = NULL;
    TRY(wolfe_gather_by_row(&games->own, set->classes.class_of, sizeof(int32_t), &games->memory,
                            &class_of));
    TRY(wolfe_gather_by_row(&games->own, set->sample_weights, sizeof(double), &games->memory,
                            &sample_weights));
    TRY(wolfe_gather_by_row(&games->own, set->weights, sizeof(double), &games->memory, &weights));
    TRY(wolfe_gather_by_row(&games->own, set->calibration_fold, sizeof(int32_t), &games->memory,
                            &folds));
    const wolfe_model *model = games->only->drafts->model;
    training_set *whole = &games->whole;
    *whole = (training_set){.options = set->options,
                            .classes = set->classes,
                            .row_count = set->row_count,
                            .sample_weights = sample_weights,
                            .weights = weights,
                            .calibration_fold = folds};
    whole->options.scaling = model->options.scaling;
    whole->classes.class_of = class_of;
    games->chosen = NEW(&games->memory, bool, model->machine_count);
    games->numbers = NEW(&games->memory, int64_t, whole->row_count);
    return wolfe_cut_bands(&whole->classes, whole->row_count, team_size(ranks_of(&games->own)),
                           &games->memory, &games->cut);
}

/* Sends each rank the rows of its tile. */
static wolfe_status send_tiles(tournament *games, const ranked_job *tiles, int64_t count,
                               arena *owner, wolfe_matrix *rows) {
    team *ranks = ranks_of(&games->own);
    for (int rank = 0; rank < count; rank++) {
        const int64_t listed = wolfe_tile_rows(&games->cut, tiles[rank].number, games->numbers);
        arena memory = {0};
        contribution part;
        wolfe_status status =
            wolfe_find_own_rows(&games->own, games->numbers, listed, &memory, &part);
        const bool is_own = rank == own_rank(ranks);
        if (status == WOLFE_OK)
            status = wolfe_gather_rows(ranks, &games->own, part, rank, is_own ? owner : &memory,
                                       is_own ? rows : &(wolfe_matrix){0});
        wolfe_arena_release(&memory);
        TRY(status);
    }
    return WOLFE_OK;
}

static wolfe_status play_wave(tournament *games, const ranked_job *tiles, int64_t count,
                              const crew *workers, training_set *excerpt) {
    const wolfe_model *model = games->only->drafts->model;
    const int rank = own_rank(workers->dealers);
    const int64_t tile = rank < count ? tiles[rank].number : -1;
    wolfe_matrix rows;
    TRY(send_tiles(games, tiles, count, &excerpt->memory, &rows));
    if (tile >= 0) {
        wolfe_tile_rows(&games->cut, tile, games->numbers);
        TRY(wolfe_training_set_excerpt(&games->whole, &rows, games->numbers, workers->threads,
                                       excerpt));
    }
    for (int64_t m = 0; m < model->machine_count; m++)
        games->chosen[m] = wolfe_tile_of(&games->cut, &model->machines[m]) == tile;
    series part = *games->only;
    part.set = excerpt;
    return wolfe_train_chosen(&part, games->chosen, workers);
}

static wolfe_status play(tournament *games, training_set *set, const crew *workers) {
    TRY(open_tournament(games, set));
    const wolfe_model *model = games->only->drafts->model;
    const int64_t tile_count = games->cut.count * games->cut.count,
                  ranks = team_size(workers->ranks);
    double *efforts = NEW_ZEROS(&games->memory, double, tile_count);
    if (!efforts)
        return WOLFE_ERROR_MEMORY;
    for (int64_t m = 0; m < model->machine_count; m++)
        if (!wolfe_ledger_get(workers->book, m).finished)
            efforts[wolfe_tile_of(&games->cut, &model->machines[m])] +=
                machine_effort(set, &model->machines[m]);
    wolfe_arena_release(&set->memory);
    int64_t pending = 0;
    const ranked_job *tiles = wolfe_rank_jobs(tile_count, efforts, &games->memory, &pending);
    if (!tiles)
        return WOLFE_ERROR_MEMORY;
    crew apart = crew_apart(workers);
    apart.share /= (double)larger(divide_up(pending, ranks), 1);
    for (int64_t first = 0; first < pending; first += ranks) {
        training_set excerpt = {0};
        const wolfe_status status =
            play_wave(games, tiles + first, smaller(pending - first, ranks), &apart, &excerpt);
        wolfe_arena_release(&excerpt.memory);
        TRY(status);
    }
    return wolfe_recall_series(games->only, workers->book);
}

wolfe_status wolfe_deal_pairs(training_set *set, series *only, const crew *workers) {
    tournament games = {.own = *rows_of_set(set), .only = only};
    const wolfe_status status = play(&games, set, workers);
    wolfe_arena_release(&games.memory);
    return status;
}
