// games.txt

#include "case.h"
#include <inttypes.h>

char loot_file[TEXT_CAPACITY];

static void put_kept(Case *c, const samedice_dice *dice) {
    samedice_die each[LIST_CAPACITY];
    size_t length;
    int64_t total;
    OK(samedice_rng_roll_each_die(&c->rng, dice, &total, each, LENGTH(each), &length));
    open_list(c);
    for (size_t i = 0; i < length; i++) {
        put_bool(c, each[i].kept);
    }
    close_list(c);
}

static void run_dice(Case *c) {
    bool ends = eat(c, "ends "), printed = eat(c, "printed "), kept = eat(c, "kept ");
    char text[TEXT_CAPACITY];
    read_quoted(c, text);
    samedice_dice *dice;
    if (!accepted(c, samedice_dice_parse(text, &dice))) {
        return;
    }
    int64_t total;
    if (ends) {
        open_list(c);
        OK(samedice_dice_min(dice, &total));
        put_i64(c, total);
        OK(samedice_dice_max(dice, &total));
        put_i64(c, total);
        close_list(c);
    } else if (printed) {
        OK(samedice_dice_to_text(dice, text, sizeof text, NULL));
        put_text(c, text);
    } else if (kept) {
        while (next_value(c)) {
            put_kept(c, dice);
        }
        put_state(c);
    } else {
        for (; next_value(c); put_i64(c, total)) {
            OK(samedice_rng_roll_dice(&c->rng, dice, &total));
        }
        put_state(c);
    }
    samedice_dice_free(dice);
}

static void run_code(Case *c) {
    char typed[TEXT_CAPACITY], code[SAMEDICE_SEED_CODE_CAPACITY];
    if (eat(c, "new")) {
        for (; next_value(c); put_text(c, code)) {
            OK(samedice_rng_seed_code(&c->rng, code, sizeof code, NULL));
        }
        put_state(c);
    } else if (eat(c, "printed ")) {
        read_quoted(c, typed);
        OK(samedice_seed_code_tidy(typed, code, sizeof code, NULL));
        put_text(c, code);
    } else {
        eat(c, "seed ");
        read_quoted(c, typed);
        if (accepted(c, samedice_seed_from_code(typed, &c->seed))) {
            put_seed(c, c->seed);
        }
    }
}

static void run_loot(Case *c) {
    char table[TEXT_CAPACITY], stack[TEXT_CAPACITY];
    read_quoted(c, table);
    expect(c, " version ");
    uint32_t version = (uint32_t)read_u64(c);
    samedice_loot *loot;
    OK(samedice_loot_from_json(loot_file, strlen(loot_file), &loot));
    while (next_value(c)) {
        samedice_loot_drop drops[LIST_CAPACITY];
        size_t length;
        OK(samedice_rng_roll_loot(&c->rng, loot, table, version, drops, LENGTH(drops), &length));
        open_list(c);
        for (size_t i = 0; i < length; i++) {
            CHECK(drops[i].item_length == strlen(drops[i].item));
            snprintf(stack, sizeof stack, "%s*%" PRIu64, drops[i].item, drops[i].count);
            put_text(c, stack);
        }
        close_list(c);
    }
    put_state(c);
    samedice_loot_free(loot);
}

bool run_games(Case *c) {
    if (eat(c, "dice ")) {
        run_dice(c);
    } else if (eat(c, "code ")) {
        run_code(c);
    } else if (eat(c, "loot ")) {
        run_loot(c);
    } else {
        return false;
    }
    return true;
}
