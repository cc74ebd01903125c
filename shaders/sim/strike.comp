// Applies the tick's weapons and noises to the sorted state, in place. They all land at the same moment.
#include "shaders/sim/strikes.glsl"

struct StrikeSums {
    uint types;  // a bit for each type of strike that reached the zombie
    uint hits;
    uint damage;
    ivec2 knock_back;
};

StrikeSums blows_on(Body body) {
    StrikeSums blows = StrikeSums(0u, 0u, 0u, ivec2(0));
    for (uint number = 0u; number < strike_count; ++number) {
        Strike strike = strikes[number];
        uint met = distance_struck(strike, body.position);
        if (met == out_of_reach ||
            (strike.type == strike_ray && report.ray_id_complement[number] != ~body.id)) {
            continue;
        }
        vec2 way =
            strike.type <= strike_piercing_ray ? strike.direction : unit(vec2(body.position - strike.origin));
        precise float share = 1.0 - strike.fading * float(met);
        precise float damage = strike.damage * share + 0.5;
        precise vec2 knock_back = way * (strike.knock_back * share * kind_rules(body.kind).inverse_mass);
        blows.types |= 1u << strike.type;
        blows.hits += strike.type <= strike_cone ? 1u : 0u;
        blows.damage += uint(damage);
        blows.knock_back += ivec2(knock_back);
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
                 : chilled                            ? state_frozen
                 : reels                              ? state_stagger
                 : lit && body.state != state_stagger ? state_burning
                                                      : body.state;
    if (state != body.state || chilled || knocked) {
        body.state = state;
        motion.state_ticks = 0u;
        motion.move = ivec2(no_longer_than(vec2(blows.knock_back), longest_move));
    }
}

void main() {
    Target target = target_of_thread();
    uint index = target.index;
    Body body = target.body;
    StrikeSums blows = blows_on(body);
    if (blows.types == 0u || !target.exists) {
        return;
    }
    Motion motion = unpack_motion(imageLoad(sorted_motion_image, int(index)));
    suffer(body, motion, blows);
    imageStore(sorted_body_image, int(index), pack_body(body));
    imageStore(sorted_motion_image, int(index), pack_motion(motion));
    if (blows.hits > 0u) {
        atomicAdd(report.hits, blows.hits);
    }
    if (body.state == state_dying) {
        atomicAdd(report.kills, 1u);
    }
}
