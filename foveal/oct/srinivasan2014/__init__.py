"""The comparator of Sun 2017: multiscale HOG, in the manner of Srinivasan et al. 2014."""
