/* The distance between neighbours, among points spread evenly round a circle. */
double chord(double radius, int points);
