// noise.txt

#include "case.h"

static double read_setting(Case *c, const char *label) {
    expect(c, label);
    return read_f64(c);
}

static void read_domain(Case *c, samedice_warp *warp, double *period) {
    if (eat(c, " warp=")) {
        double numbers[3];
        read_f64s(c, numbers);
        *warp = (samedice_warp){numbers[0], numbers[1], (uint32_t)numbers[2]};
    }
    if (eat(c, " period=")) {
        read_f64s(c, period);
    }
}

static samedice_grid read_grid(Case *c) {
    samedice_grid grid = {0};
    int64_t size[4];
    expect(c, " over start=");
    grid.dimensions = read_i64s(c, grid.start);
    expect(c, " size=");
    read_i64s(c, size);
    for (size_t axis = 0; axis < grid.dimensions; axis++) {
        grid.size[axis] = (size_t)size[axis];
    }
    grid.step = read_setting(c, " step=");
    return grid;
}

static void locate_sample(const samedice_grid *grid, size_t n, double *point) {
    for (size_t axis = 0; axis < grid->dimensions; n /= grid->size[axis++]) {
        point[axis] = (double)(grid->start[axis] + (int64_t)(n % grid->size[axis])) * grid->step;
    }
}

static void put_fill(Case *c, const samedice_noise *noise) {
    samedice_grid grid = read_grid(c);
    double values[LIST_CAPACITY], point[4], single;
    OK(samedice_noise_fill(noise, &grid, values, c->count));
    for (size_t n = 0; next_value(c); n++) {
        put_f64(c, values[n]);
        locate_sample(&grid, n, point);
        OK(samedice_noise_at(noise, point, grid.dimensions, &single));
        CHECK(single == values[n]);
    }
}

static void run_smooth(Case *c) {
    samedice_noise_settings settings = samedice_noise_defaults();
    settings.frequency = read_setting(c, " frequency=");
    settings.octaves = (uint32_t)read_setting(c, " octaves=");
    settings.lacunarity = read_setting(c, " lacunarity=");
    settings.gain = read_setting(c, " gain=");
    if (!eat(c, " fractal=Plain")) {
        expect(c, " fractal=Ridged");
        settings.fractal = SAMEDICE_FRACTAL_RIDGED;
    }
    read_domain(c, &settings.warp, settings.period);
    samedice_noise *noise;
    if (!accepted(c, samedice_noise_new(c->seed, &settings, &noise))) {
        return;
    }
    if (eat(c, " at ")) {
        double point[4], value;
        size_t dimensions = read_f64s(c, point);
        OK(samedice_noise_at(noise, point, dimensions, &value));
        put_f64(c, value);
    } else {
        put_fill(c, noise);
    }
    samedice_noise_free(noise);
}

static void put_cell(Case *c, const samedice_cellular *cells, const double *point,
                     size_t dimensions) {
    samedice_cell cell;
    OK(samedice_cellular_at(cells, point, dimensions, &cell));
    open_list(c);
    put_f64(c, cell.distance);
    put_f64(c, cell.second_distance);
    put_f64s(c, cell.site, dimensions);
    open_list(c);
    for (size_t axis = 0; axis < dimensions; axis++) {
        put_i64(c, cell.index[axis]);
    }
    close_list(c);
    put_seed(c, cell.seed);
    close_list(c);
}

static void run_cellular(Case *c) {
    samedice_cellular_settings settings = samedice_cellular_defaults();
    settings.frequency = read_setting(c, " frequency=");
    settings.jitter = read_setting(c, " jitter=");
    if (eat(c, " metric=Manhattan")) {
        settings.metric = SAMEDICE_METRIC_MANHATTAN;
    } else if (eat(c, " metric=Chebyshev")) {
        settings.metric = SAMEDICE_METRIC_CHEBYSHEV;
    } else {
        expect(c, " metric=Euclidean");
    }
    read_domain(c, &settings.warp, settings.period);
    samedice_cellular *cells;
    OK(samedice_cellular_new(c->seed, &settings, &cells));
    double point[4];
    if (eat(c, " at ")) {
        size_t dimensions = read_f64s(c, point);
        put_cell(c, cells, point, dimensions);
    } else {
        samedice_grid grid = read_grid(c);
        for (size_t n = 0; next_value(c); n++) {
            locate_sample(&grid, n, point);
            put_cell(c, cells, point, grid.dimensions);
        }
    }
    samedice_cellular_free(cells);
}

static void run_scatter(Case *c) {
    double gap = read_setting(c, " gap="), min[2] = {0}, max[2] = {0};
    if (eat(c, " min=")) {
        read_f64s(c, min);
        expect(c, " max=");
        read_f64s(c, max);
    }
    samedice_point points[LIST_CAPACITY];
    accepted(c, samedice_scatter_points(c->seed, gap, min[0], min[1], max[0], max[1], points,
                                        LENGTH(points), &c->count));
    for (const samedice_point *point = points; !c->rejected && next_value(c); point++) {
        open_list(c);
        put_f64s(c, (double[]){point->x, point->y}, 2);
        put_f64(c, point->threshold);
        put_seed(c, point->seed);
        close_list(c);
    }
}

bool run_noise(Case *c) {
    if (eat(c, "noise")) {
        run_smooth(c);
    } else if (eat(c, "cellular")) {
        run_cellular(c);
    } else if (eat(c, "scatter")) {
        run_scatter(c);
    } else {
        return false;
    }
    return true;
}
