// Applies the tick's weapons and noises to the sorted state, in place, and answers its questions. They all
// land at the same moment.
#include "shaders/sim/panic.glsl"
#include "shaders/sim/strikes.glsl"

struct StrikeSums {
    uint types;  // a bit for each type of strike that reached the zombie
    uint hits;
    uint damage;
    ivec2 knock_back;
    int lift;        // the greatest
    uint to_target;  // the distance to the nearest in reach
    uint target_answer;
    vec2 target_direction;
    uint order;  // 1 more than its number among the strikes, or 0
};

void answer_with(uint first_word, uint index) {
    uvec4 body = imageLoad(sorted_body_image, int(index));
    uvec4 motion = imageLoad(sorted_motion_image, int(index));
    for (uint word = 0u; word < 8u; ++word) {
        report_words[first_word + word] = word < 4u ? body[word & 3u] : motion[word & 3u];
    }
}

StrikeSums blows_on(Target target) {
    Body body = target.body;
    StrikeSums blows = StrikeSums(0u, 0u, 0u, ivec2(0), 0, out_of_reach, 0u, vec2(0.0), 0u);
    for (uint place = target.list.x; place < target.list.y; ++place) {
        Strike strike = strike_in_list(place);
        bool only_nearest = finds_nearest(strike) && strike.type != strike_piercing_ray;
        if (only_nearest && report_words[strike.answer + 1u] != ~body.id) {
            continue;
        }
        uint met = distance_struck(strike, body, out_of_reach);
        if (met == out_of_reach) {
            continue;
        }
        if (strike.type == strike_count) {
            atomicAdd(report_words[strike.answer], 1u);
        } else if (strike.type == strike_order) {
            bool named = body.id >= strike.ids.x && body.id <= strike.ids.y;
            blows.order = named ? imageLoad(tile_lists, int(place)).x + 1u : blows.order;
        } else if (strike.type > strike_target) {
            answer_with(strike.answer + ray_answer_words, target.index);
        } else if (strike.type == strike_target && met < blows.to_target) {
            blows.to_target = met;
            blows.target_answer = strike.answer;
            blows.target_direction = unit(vec2(strike.origin - body.position));
        }
        if (strike.type >= strike_target) {
            continue;
        }
        vec2 way = is_ray(strike) ? strike.direction : unit(vec2(body.position - strike.origin));
        precise float share = 1.0 - strike.fading * float(met);
        precise float damage = strike.damage * share + 0.5;
        precise vec2 knock_back = way * (strike.knock_back * share * kind_rules(body.kind).inverse_mass);
        blows.types |= 1u << strike.type;
        blows.hits += strike.type <= strike_cone ? 1u : 0u;
        blows.damage += uint(damage);
        blows.knock_back += ivec2(knock_back);
        precise float lift = strike.lift * share * min(kind_rules(body.kind).inverse_mass, 1.0);
        blows.lift = max(blows.lift, int(lift));
    }
    return blows;
}

void suffer(inout Body body, inout Motion motion, StrikeSums blows) {
    bool frozen = body.state == state_frozen;
    bool lit = (blows.types & (1u << strike_fire)) != 0u;
    bool chilled = (blows.types & (1u << strike_freeze)) != 0u;
    bool knocked = !frozen && blows.knock_back != ivec2(0);
    bool reels = knocked || (blows.damage > 0u && body.fuel == 0u && !lit);

    body.alerted = true;
    body.fuel = chilled ? 0u : lit ? rules.full_fuel : body.fuel;
    motion.health -= frozen && blows.damage > 0u ? motion.health : min(blows.damage, motion.health);

    uint state = motion.health == 0u                  ? state_dying
                 : body.state == state_turning        ? state_turning
                 : chilled                            ? state_frozen
                 : reels                              ? state_stagger
                 : lit && body.state != state_stagger ? state_burning
                                                      : body.state;
    if (state != state_turning && (state != body.state || chilled || knocked)) {
        body.state = state;
        motion.state_ticks = 0u;
        motion.move = ivec2(no_longer_than(vec2(blows.knock_back), longest_move));
    }
    if (heights && state == state_dying) {
        // Each flies from half as fast to fully, and spins one way or the other.
        uint random = tick_hash(body.id, tick.number);
        int turn = frozen ? 0 : (blows.lift * int(128u + (random & 127u))) >> 8;
        motion.turn = (random & 128u) != 0u ? turn : -turn;
    }
}

void engage(inout Body body, inout Motion motion, StrikeSums blows) {
    motion.state_ticks = body.state == state_attack ? motion.state_ticks : 0u;
    if (bite_lands(motion)) {
        atomicAdd(report_words[blows.target_answer], 1u);
    }
    precise vec2 intent = blows.target_direction * 63.0;
    body.intent = ivec2(intent);
    body.state = state_engaged;
    body.alerted = true;
}

// One who leaves is gone when the step comes to it.
void obey(inout Body body, inout Motion motion, Strike order) {
    if ((order.group & order_leaves_bit) != 0u) {
        body.gone = true;
        atomicAdd(report.arrivals, 1u);
        atomicAdd(report.kind_changes[body.kind], ~0u);
    }
    motion.group = order.group & ~order_leaves_bit;
    body.alerted = body.alerted || motion.group != group_without_goals;
    // Someone calm sets off without a fright, which would spread.
    if (flees(body) && body.alerted && body.state < state_chase) {
        body.state = state_chase;
        motion.state_ticks = worst_fright * fright_ticks;
    }
}

void main() {
    Target target = target_of_thread();
    Body body = target.body;
    StrikeSums blows = blows_on(target);
    if (blows.types == 0u && blows.to_target == out_of_reach && blows.order == 0u) {
        return;
    }
    Motion motion = unpack_motion(imageLoad(sorted_motion_image, int(target.index)));
    if (blows.types != 0u) {
        suffer(body, motion, blows);
    }
    if (blows.to_target != out_of_reach && body.state <= state_attack) {
        engage(body, motion, blows);
    }
    if (rich && blows.order != 0u && body.state != state_dying) {
        obey(body, motion, strikes[blows.order - 1u]);
    }
    imageStore(sorted_body_image, int(target.index), pack_body(body));
    imageStore(sorted_motion_image, int(target.index), pack_motion(motion));
    if (blows.hits > 0u) {
        atomicAdd(report.hits, blows.hits);
    }
    if (body.state == state_dying) {
        report_kill(body, (blows.types & (1u << strike_blast)) != 0u  ? cause_blast
                          : (blows.types & (1u << strike_cone)) != 0u ? cause_cone
                                                                      : cause_ray);
    }
}
