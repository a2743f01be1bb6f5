// train_einstein: trains the `learned` evaluation of one rule set.
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "tools/common/program.h"
#include "tools/einstein/training.h"

#define POSITIONS_PER_ROUND 65536
#define ROUNDS_PER_REPORT 100

typedef struct Flags {
    RuleSet variant;
    const char *output, *checkpoint;
    int64_t seed, rounds, width, second_width;
} Flags;

#define FLAG(field, type) #field, type, offsetof(Flags, field)

static const char *const variants[] = {"standard", "black-hole", NULL};

static const Option flag_table[] = {
    {FLAG(variant, OPTION_CHOICE), .choices = variants, .help = "standard or black-hole."},
    {FLAG(output, OPTION_TEXT), .fallback_text = "einstein.weights", .help = "The file to write."},
    {FLAG(checkpoint, OPTION_TEXT),
     .help = "Saves to this file now and then and on Ctrl-C, and goes on from it if it exists."},
    {FLAG(seed, OPTION_INTEGER), .fallback = 1, .help = "The same flags give the same weights."},
    {FLAG(rounds, OPTION_INTEGER), .fallback = 3000, .least = 1, .most = UINT32_MAX,
     .help = "Of 65,536 positions each."},
    {FLAG(width, OPTION_INTEGER), .fallback = 128, .least = ROW_LANES, .most = MAX_LAYER_WIDTH,
     .help = "Of the first layer: a multiple of 16."},
    {FLAG(second_width, OPTION_INTEGER), .fallback = 32, .least = DENSE_LANES,
     .most = MAX_LAYER_WIDTH, .help = "A multiple of 8."},
    {0},
};

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) {
    (void)number;
    is_interrupted = 1;
}

static void restore(Training *training, const char *path) {
    Bytes file = path ? read_whole_file(path) : (Bytes){0};
    FileFault fault = file.start ? training_restore(training, file) : FILE_SOUND;
    if (fault == FILE_OTHER_KIND)
        fail("%s is not from a run with these flags; use the same ones, or another file", path);
    if (fault)
        fail("%s %s", path, file_fault_text(fault));
    free((void *)file.start);
}

static void save(const Training *training, const char *path) {
    if (!path)
        return;
    Bytes contents = training_save(training);
    write_sealed_file(path, CHECKPOINT_KIND, CHECKPOINT_VERSION, contents);
    free((void *)contents.start);
}

static void train(Training *training, const char *checkpoint) {
    uint64_t started = clock_now_ns();
    uint32_t rounds = training->syllabus.rounds;
    while (training->rounds_done < rounds && !is_interrupted) {
        double error = training_round(training);
        if (training->rounds_done % ROUNDS_PER_REPORT == 0 || training->rounds_done == rounds ||
            is_interrupted) {
            fprintf(stderr, "round %" PRIu64 " of %" PRIu32 ": error %.4f, %" PRIu64 " s\n",
                    training->rounds_done, rounds, error,
                    (clock_now_ns() - started) / NS_PER_SECOND);
            save(training, checkpoint);
        }
    }
}

int main(int argc, char **argv) {
    Flags flags;
    read_flags(argc, argv, "Usage: train_einstein [FLAG]...\nTrains an evaluation by self-play.\n",
               flag_table, &flags);
    if (flags.width % ROW_LANES || flags.second_width % DENSE_LANES)
        fail("--width must be a multiple of %d, and --second-width of %d", ROW_LANES, DENSE_LANES);
    NetworkShape shape = {
        3, {LEARNED_INPUTS, (uint32_t)flags.width, (uint32_t)flags.second_width, DENSE_LANES}};
    Training training;
    training_init(&training, &(Syllabus){(uint64_t)flags.seed, flags.variant,
                                         (uint32_t)flags.rounds, POSITIONS_PER_ROUND, shape});
    restore(&training, flags.checkpoint);
    if (flags.checkpoint) {
        save(&training, flags.checkpoint); // to fail now if it cannot be written
        signal(SIGINT, interrupt);
        signal(SIGTERM, interrupt);
    }
    train(&training, flags.checkpoint);
    if (training.rounds_done < training.syllabus.rounds)
        fail("stopped; run the same command to go on");
    write_sealed_file(flags.output, learned_file_kind(flags.variant), NETWORK_VERSION,
                      training.tables->learned.network.contents);
    training_free(&training);
    return EXIT_SUCCESS;
}
