/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "element.h"

/* Four corners, and Wilson's two bending shapes, 1 - u^2 and 1 - v^2. Without those an element
 * shears where it should bend, and a coarse beam is several times too stiff. */
#define N_SHAPES 6

/* An element that is mirrored exactly has no angle of its own. */
#define LEAST_TRACE 0.05

static const FxVec signs[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };

static FxVec
get_shape_slope (guint corner, FxVec place)
{
  FxVec sign = signs[corner];

  return (FxVec){ sign.x * (1 + sign.y * place.y) / 4, sign.y * (1 + sign.x * place.x) / 4 };
}

/* The map of slopes from the square (-1, 1) to the plane, times the area that it returns. */
static double
get_jacobian (const FxQuad *corners, FxVec place, FxAffine *to_plane)
{
  FxVec across = { 0 }, down = { 0 };

  for (guint i = 0; i < 4; i++)
    {
      across =
          fx_vec_add (across, fx_vec_scale (corners->corners[i], get_shape_slope (i, place).x));
      down = fx_vec_add (down, fx_vec_scale (corners->corners[i], get_shape_slope (i, place).y));
    }
  *to_plane = (FxAffine){ { { down.y, -across.y } }, { { -down.x, across.x } } };
  return fx_vec_cross (across, down);
}

/* Hooke's law, for a shift that varies with a slope. */
static FxStress
get_stress (FxVec shift, FxVec slope, double poisson)
{
  double xx = shift.x * slope.x, yy = shift.y * slope.y, stiffening = 1 / (1 - poisson * poisson);

  return (FxStress){ stiffening * (xx + poisson * yy), stiffening * (yy + poisson * xx),
                     (shift.x * slope.y + shift.y * slope.x) / (2 + 2 * poisson) };
}

/* The bending shapes take the middle's Jacobian, as Taylor has it, and so pass the patch test. */
static void
add_gauss_point (const FxQuad *corners, double poisson, FxVec place, double matrix[][2 * N_SHAPES])
{
  FxAffine here, middle;
  double area = get_jacobian (corners, place, &here);
  FxVec slopes[N_SHAPES];

  get_jacobian (corners, (FxVec){ 0 }, &middle);
  for (guint i = 0; i < 4; i++)
    slopes[i] = fx_affine_vector (here, get_shape_slope (i, place));
  slopes[4] = fx_affine_vector (middle, (FxVec){ -2 * place.x, 0 });
  slopes[5] = fx_affine_vector (middle, (FxVec){ 0, -2 * place.y });

  for (guint column = 0; column < 2 * N_SHAPES; column++)
    {
      FxStress stress =
          get_stress ((FxVec){ 1 - column % 2, column % 2 }, slopes[column / 2], poisson);

      for (gsize shape = 0; shape < N_SHAPES; shape++)
        {
          matrix[2 * shape][column] +=
              fx_vec_dot ((FxVec){ stress.xx, stress.xy }, slopes[shape]) / area;
          matrix[2 * shape + 1][column] +=
              fx_vec_dot ((FxVec){ stress.xy, stress.yy }, slopes[shape]) / area;
        }
    }
}

void
fx_element_init (FxElement *element, const FxQuad *corners, double poisson)
{
  double matrix[2 * N_SHAPES][2 * N_SHAPES] = { 0 };
  FxAffine middle;
  double quarter = get_jacobian (corners, (FxVec){ 0 }, &middle);

  *element = (FxElement){ .area = 4 * quarter, .poisson = poisson };
  for (guint i = 0; i < 4; i++)
    {
      element->arms[i] =
          fx_vec_sub (corners->corners[i], fx_quad_at (corners, (FxVec){ 0.5, 0.5 }));
      element->slopes[i] =
          fx_vec_scale (fx_affine_vector (middle, get_shape_slope (i, (FxVec){ 0 })), 1 / quarter);
      add_gauss_point (corners, poisson, fx_vec_scale (signs[i], 1 / sqrt (3)), matrix);
    }

  /* The bending shapes belong to this element alone, so they are solved for here. */
  for (guint inner = 2 * N_SHAPES; inner-- > 8;)
    for (guint row = 0; row < inner; row++)
      for (guint column = 0; column < inner; column++)
        matrix[row][column] -= matrix[row][inner] * matrix[inner][column] / matrix[inner][inner];
  for (guint row = 0; row < 8; row++)
    for (guint column = 0; column < 8; column++)
      element->stiffness[row][column] = matrix[row][column];
}

/* The force that holds a corner at its shift. */
static FxVec
get_resistance (const FxElement *element, const FxVec shifts[4], gsize corner)
{
  const double *x = element->stiffness[2 * corner], *y = element->stiffness[2 * corner + 1];
  FxVec sum = { 0 };

  for (gsize i = 0; i < 4; i++)
    sum = fx_vec_add (sum, (FxVec){ x[2 * i] * shifts[i].x + x[2 * i + 1] * shifts[i].y,
                                    y[2 * i] * shifts[i].x + y[2 * i + 1] * shifts[i].y });
  return sum;
}

double
fx_element_measure (const FxElement *element, const FxVec shifts[4])
{
  double sum = 0;

  for (guint i = 0; i < 4; i++)
    sum += fx_vec_dot (shifts[i], get_resistance (element, shifts, i));
  return sum;
}

/* The frame is the turn nearest to the middle's deformation, and never a reflection. So an element
 * that is inside out counts as squeezed past nothing, and pushes back. The forces are the energy's
 * exact gradient, with the part that comes from turning the frame. */
FxStrain
fx_element_strain (const FxElement *element, const FxVec offsets[4])
{
  FxVec mean = fx_vec_scale (
      fx_vec_add (fx_vec_add (offsets[0], offsets[1]), fx_vec_add (offsets[2], offsets[3])), 0.25);
  FxVec arms[4], trace = { 0 };
  FxStrain strain = { 0 };
  double torque = 0;

  for (guint i = 0; i < 4; i++)
    {
      arms[i] = fx_vec_add (element->arms[i], fx_vec_sub (offsets[i], mean));
      trace = fx_vec_add (trace, (FxVec){ fx_vec_dot (element->slopes[i], arms[i]),
                                          fx_vec_cross (element->slopes[i], arms[i]) });
    }

  double length = sqrt (fx_vec_dot (trace, trace));

  strain.turn = length > 0 ? fx_vec_scale (trace, 1 / length) : (FxVec){ 1, 0 };
  for (guint i = 0; i < 4; i++)
    {
      arms[i] = fx_vec_turn (arms[i], (FxVec){ strain.turn.x, -strain.turn.y });
      strain.shifts[i] = fx_vec_sub (arms[i], fx_vec_scale (element->arms[i], 1 + element->swell));
      strain.spins[i] =
          fx_vec_scale (fx_vec_turn (fx_vec_perpendicular (element->slopes[i]), strain.turn),
                        1 / MAX (length, LEAST_TRACE));
    }
  for (guint i = 0; i < 4; i++)
    {
      FxVec resistance = get_resistance (element, strain.shifts, i);

      strain.energy += fx_vec_dot (resistance, strain.shifts[i]) / 2;
      strain.tension += fx_vec_dot (resistance, arms[i]);
      torque += fx_vec_cross (arms[i], resistance);
      strain.forces[i] = fx_vec_scale (fx_vec_turn (resistance, strain.turn), -1);
    }
  for (guint i = 0; i < 4; i++)
    strain.forces[i] = fx_vec_add (strain.forces[i], fx_vec_scale (strain.spins[i], torque));
  return strain;
}

FxStress
fx_element_get_stress (const FxElement *element, const FxStrain *strain)
{
  FxStress sum = { 0 };

  for (guint i = 0; i < 4; i++)
    {
      FxStress part = get_stress (strain->shifts[i], element->slopes[i], element->poisson);

      sum = (FxStress){ sum.xx + part.xx, sum.yy + part.yy, sum.xy + part.xy };
    }
  return sum;
}
